import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { encode } from 'modern-gif';
import { quote } from '../engine/errors.js';
import { readBytes } from './files.js';

interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row. */
  readonly data: Uint8Array;
}

/** Turns our SVG into pixels, in the same way on every machine. */
export interface Rasterizer {
  png(svg: string): Uint8Array;
  pixels(svg: string): Pixels;
  /** Whether the fonts have every character of a text. */
  canDraw(text: string): boolean;
}

const MAX_PIXELS = 40_000_000;
const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];
/** No font has a glyph for this, so it is drawn as every missing one is. */
const NONCHARACTER = '\u{fdd0}';

const readPackaged = (path: string) => readFile(createRequire(import.meta.url).resolve(path));

let ready: Promise<void> | undefined;

/** It can be loaded only once in a process, and the site may use it too. */
async function loadResvg(): Promise<void> {
  await initWasm(await readPackaged('@resvg/resvg-wasm/index_bg.wasm')).catch((error: Error) => {
    if (!error.message.startsWith('Already initialized')) throw error;
  });
}

/** `fontFiles` supply the characters that DejaVu Sans lacks. The system's fonts are never used. */
export async function createRasterizer(fontFiles: readonly string[] = []): Promise<Rasterizer> {
  await (ready ??= loadResvg());
  const fontBuffers = await Promise.all([
    ...FONTS.map((name) => readPackaged(`#fonts/${name}`)),
    ...fontFiles.map((path) => readBytes(path)),
  ]);

  function using<Result>(svg: string, use: (parsed: InstanceType<typeof Resvg>) => Result): Result {
    const parsed = new Resvg(svg, { font: { fontBuffers } });
    try {
      return use(parsed);
    } finally {
      parsed.free();
    }
  }

  const outlineOf = (character: string) =>
    using(`<svg xmlns="http://www.w3.org/2000/svg"><text>${character}</text></svg>`, String);
  const missingGlyph = outlineOf(NONCHARACTER);
  const drawable = new Set<string>();

  function missingIn(text: string): string | undefined {
    for (const character of text.match(/[^ -~]/gu) ?? []) {
      if (!drawable.has(character) && outlineOf(character) === missingGlyph) return character;
      drawable.add(character);
    }
    return undefined;
  }

  function checkGlyphs(svg: string): void {
    const missing = missingIn(svg.match(/(?<=>)[^<]+(?=<\/text>)/g)?.join('') ?? '');
    if (missing) throw new RangeError(`No font has ${quote(missing)}. Add a font file that does.`);
  }

  type Image = ReturnType<InstanceType<typeof Resvg>['render']>;

  function render<Result>(svg: string, read: (image: Image) => Result): Result {
    checkGlyphs(svg);
    return using(svg, (parsed) => {
      const { width, height } = parsed;
      if (width * height > MAX_PIXELS) {
        throw new RangeError(`An image has at most 40 million pixels, not ${width}×${height}.`);
      }
      const image = parsed.render();
      const result = read(image);
      image.free();
      return result;
    });
  }

  return {
    canDraw: (text) => !missingIn(text),
    png: (svg) => render(svg, (image) => image.asPng()),
    pixels: (svg) => render(svg, ({ width, height, pixels }) => ({ width, height, data: pixels })),
  };
}

const MAX_ANIMATION_PIXELS = 200_000_000;
/** The last frame stays this many times as long, so that the loop has an end. */
const FINAL_PAUSE = 4;

/** Frames with less under their board are filled up with their own background. */
function padded({ width, data }: Pixels, height: number): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(width * height * 4);
  whole.set(data);
  const pixels = new Uint32Array(whole.buffer);
  pixels.fill(pixels[0], data.length / 4);
  return whole;
}

/** A looping GIF of SVG documents of one width. `delay` is in milliseconds. */
export async function animate(
  svgs: readonly string[],
  rasterizer: Rasterizer,
  delay: number,
  onFrame: (number: number) => void,
): Promise<Uint8Array> {
  const images = svgs.map((svg, index) => {
    onFrame(index + 1);
    const image = rasterizer.pixels(svg);
    if (image.width * image.height * svgs.length <= MAX_ANIMATION_PIXELS) return image;
    throw new RangeError('An animation has at most 200 million pixels in all. Make it narrower.');
  });
  const height = Math.max(...images.map((image) => image.height));
  const frames = images.map((image, index) => ({
    data: padded(image, height),
    delay: index === images.length - 1 ? delay * FINAL_PAUSE : delay,
  }));
  return new Uint8Array(await encode({ width: images[0].width, height, frames }));
}
