import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { quote } from '../engine/errors.js';

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha, row by row. */
  readonly data: Uint8Array;
}

/** Turns our SVG into pixels, in the same way on every machine. */
export interface Rasterizer {
  png(svg: string): Uint8Array;
  pixels(svg: string): Pixels;
}

const MAX_PIXELS = 40_000_000;
const FONTS = ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'];
/** No font has a glyph for this, so it is drawn as every missing one is. */
const NONCHARACTER = '\u{fdd0}';

const readPackaged = (path: string) => readFile(createRequire(import.meta.url).resolve(path));

let ready: Promise<void> | undefined;

/** `fontFiles` supply the characters that DejaVu Sans lacks. The system's fonts are never used. */
export async function createRasterizer(fontFiles: readonly string[] = []): Promise<Rasterizer> {
  await (ready ??= initWasm(readPackaged('@resvg/resvg-wasm/index_bg.wasm')));
  const fontBuffers = await Promise.all([
    ...FONTS.map((name) => readPackaged(`dejavu-fonts-ttf/ttf/${name}`)),
    ...fontFiles.map((path) => readFile(path)),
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

  function checkGlyphs(svg: string): void {
    const text = svg.match(/(?<=>)[^<]+(?=<\/text>)/g)?.join('') ?? '';
    for (const character of text.match(/[^ -~]/gu) ?? []) {
      if (!drawable.has(character) && outlineOf(character) === missingGlyph) {
        throw new RangeError(`No font has ${quote(character)}. Add a font file that does.`);
      }
      drawable.add(character);
    }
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
    png: (svg) => render(svg, (image) => image.asPng()),
    pixels: (svg) => render(svg, ({ width, height, pixels }) => ({ width, height, data: pixels })),
  };
}
