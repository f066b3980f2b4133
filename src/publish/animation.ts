import { encode } from 'modern-gif';
import type { Pixels, Rasterizer } from './raster.js';

const MAX_PIXELS = 200_000_000;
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
    if (image.width * image.height * svgs.length <= MAX_PIXELS) return image;
    throw new RangeError('An animation has at most 200 million pixels in all. Make it narrower.');
  });
  const height = Math.max(...images.map((image) => image.height));
  const frames = images.map((image, index) => ({
    data: padded(image, height),
    delay: index === images.length - 1 ? delay * FINAL_PAUSE : delay,
  }));
  return new Uint8Array(await encode({ width: images[0].width, height, frames }));
}
