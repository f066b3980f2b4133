import { renderSvg } from '../../src/draw/index.js';
import { downloadFile } from '../../src/element/ui/download.js';
import type { Attributes } from '../../src/embed/link.js';
import { kindOfText } from '../../src/engine/kind-of-text.js';
import { isSgf } from '../../src/sgf/file.js';
import { parseSgf } from '../../src/sgf/index.js';

/** Twice the width of a column of text, so that it stays sharp on a phone. */
const PNG_WIDTH = 1200;

/** A daily puzzle, a lesson and a pack are many boards each. */
export const hasPicture = ({ puzzle, mode, position = '' }: Attributes): boolean =>
  !puzzle && mode !== 'lesson' && kindOfText(position) !== 'pack';

function svgOf({ position = '', ...board }: Attributes, width?: number): Blob {
  const svg = renderSvg(isSgf(position) ? parseSgf(position).game : position, {
    ...board,
    sharedTurn: board['shared-turn'],
    show: board.mode === 'puzzle' ? 'hands' : board.show,
    coordinates: !('no-coordinates' in board),
    width,
  } as Parameters<typeof renderSvg>[1]);
  return new Blob([svg], { type: 'image/svg+xml' });
}

async function pngOf(board: Attributes): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(board, PNG_WIDTH));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

export async function downloadPicture(board: Attributes, type: 'svg' | 'png'): Promise<void> {
  downloadFile(`blokus.${type}`, type === 'svg' ? svgOf(board) : await pngOf(board));
}
