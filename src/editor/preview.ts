/** The board as readers will get it, and its picture. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { drawBoard } from '../draw/board.js';
import { drawAnnotations } from '../draw/figure.js';
import { figureSvg } from '../draw/figure-svg.js';
import { outline } from '../draw/pieces.js';
import { boxOf } from '../draw/shapes.js';
import { drawingView } from '../element/ui/drawing.js';
import { type Attributes, writeFragment } from '../embed/link.js';
import { unlessThrown } from '../engine/errors.js';
import { settingsOf } from '../markup/settings.js';
import { lookOf, stillOf } from '../publish/still.js';
import { attempt, kindOf, published } from './value.js';

const PREVIEW_KEY = 'blokus-editor-preview';

/** Each try starts afresh, and adds nothing to the progress that the writer has as a reader. */
function elementFor(board: Attributes): HTMLElement {
  attempt(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREVIEW_KEY));
    for (const key of keys) localStorage.removeItem(key);
  });
  const element = document.createElement('blokus-board');
  for (const [name, text] of Object.entries(board)) element.setAttribute(name, text);
  element.setAttribute('storage-key', PREVIEW_KEY);
  return element;
}

export const previewView = (draft: Attributes): TemplateResult =>
  html`<div class="preview">
    ${guard([writeFragment(draft)], () => elementFor(published(draft)))}
  </div>`;

/** A game is shown at its end, as its start says little. */
function stillFor(board: Attributes) {
  const settings = settingsOf(kindOf(board) === 'game' ? { step: 'end', ...board } : board);
  return { settings, still: stillOf(settings.position, settings) };
}

/** What `blokus-board render` draws. */
export function svgOf(board: Attributes, width?: number): string {
  const { settings, still } = stillFor(board);
  if (!still.figure) throw new Error('This board has no fixed start to draw.');
  return figureSvg(still.figure, lookOf(still, settings, { width, lang: board.lang }));
}

/** Twice the width of a column of text, so that it stays sharp on a phone. */
const PNG_WIDTH = 1200;

export const svgFile = (board: Attributes, width?: number): Blob =>
  new Blob([svgOf(board, width)], { type: 'image/svg+xml' });

export async function pngFile(board: Attributes): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(board, PNG_WIDTH));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width, image.height);
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.convertToBlob();
}

function firstDrawn(boards: readonly Attributes[]): unknown {
  for (const board of boards) {
    const figure = unlessThrown(() => stillFor(board).still.figure);
    if (!figure) continue;
    return drawingView(boxOf(figure.region), [
      ...drawBoard(figure.game, []),
      { path: outline(figure.game.position.layout.blocked, 0), fill: 'ink', opacity: 0.45 },
      ...drawAnnotations(figure),
    ]);
  }
  return nothing;
}

/** A small picture for a list: of the first of these boards that can be drawn. */
export function thumbnailView(...boards: Attributes[]): TemplateResult {
  const keys = boards.map((board) => Object.values(board).join());
  return html`<span class="picture">${guard(keys, () => firstDrawn(boards))}</span>`;
}
