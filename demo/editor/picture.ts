import { figureSvg } from '../../src/draw/figure-svg.js';
import { downloadFile } from '../../src/element/ui/download.js';
import type { Attributes } from '../../src/embed/link.js';
import { kindOfText } from '../../src/engine/kind-of-text.js';
import { settingsOf } from '../../src/markup/settings.js';
import { lookOf } from '../../src/publish/look.js';
import { stillOf } from '../../src/publish/still.js';

/** Twice the width of a column of text, so that it stays sharp on a phone. */
const PNG_WIDTH = 1200;

/** A daily puzzle, a lesson and a pack are many boards each. */
export const hasPicture = ({ puzzle, mode, position = '' }: Attributes): boolean =>
  !puzzle && mode !== 'lesson' && kindOfText(position) !== 'pack';

/** What `blokus-board render` draws. A replay is shown at its end, as its start says little. */
export function svgOf(board: Attributes, width?: number): string {
  const settings = settingsOf({ step: 'end', ...board });
  const still = stillOf(settings.position, settings);
  if (!still.figure) throw new Error('This board has no fixed start to draw.');
  return figureSvg(still.figure, lookOf(still, settings, { width, lang: board.lang }));
}

const svgFile = (board: Attributes, width?: number): Blob =>
  new Blob([svgOf(board, width)], { type: 'image/svg+xml' });

async function pngOf(board: Attributes): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(board, PNG_WIDTH));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

export async function downloadPicture(board: Attributes, type: 'svg' | 'png'): Promise<void> {
  downloadFile(`blokus.${type}`, type === 'svg' ? svgFile(board) : await pngOf(board));
}
