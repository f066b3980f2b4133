import type { Color } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import { describeFigure } from './alt-text.js';
import { showsBoard } from './annotations.js';
import { PANEL_WIDTH, panelOf, textBlock } from './blocks.js';
import type { Figure } from './figure.js';
import { turnsFor } from './orientation.js';
import { panelsOf, type StaticWords } from './panels.js';
import { sentences } from './phrases.js';
import { type Box, PAINTS, type Panel, rounded } from './shapes.js';
import { boardMarkup, escaped, INHERITED, shapesMarkup, tag } from './svg-markup.js';
import { verdictOf } from './verdict.js';

export const THEMES = {
  light: { ...PAINTS, paper: '#fff', ink: '#1c2029', board: '#f2f3f5', grid: '#d3d6db' },
  dark: { ...PAINTS, paper: '#15181e', ink: '#e8eaee', board: '#22262d', grid: '#3c414a' },
};

export interface Look {
  readonly words: StaticWords;
  readonly lang: string;
  readonly theme: keyof typeof THEMES;
  /** In place of the theme's. */
  readonly paints?: (typeof THEMES)['light'];
  readonly coordinates: boolean;
  /** The colour whose start is at the bottom left. */
  readonly orientation?: Color;
  /** The end of a game whose steps are drawn, so that `orientation` turns them all alike. */
  readonly end?: Game;
  readonly caption: string;
  readonly names: readonly string[];
  /** In pixels. */
  readonly width?: number;
}

/** Stands in for the board of a figure that shows none. */
const NO_BOARD: { box: Box; markup: string } = { box: [0, 0, 16, 0], markup: '' };

const textPanels = (text: string): Panel[] => (text.trim() ? [panelOf(textBlock(text))] : []);

/** A figure as a complete SVG document. */
export function figureSvg(figure: Figure, look: Look): string {
  const { words, caption } = look;
  const paints = look.paints ?? THEMES[look.theme];
  const hasBoard = showsBoard(figure);
  const turns = turnsFor(look.end ?? figure.game, look.orientation);
  const board = hasBoard ? boardMarkup(figure, paints, look.coordinates, turns) : NO_BOARD;
  const verdict = verdictOf(words, figure)?.text ?? '';
  const panels = panelsOf(words, figure, look.names);
  const rows = [...textPanels(verdict), ...panels, ...textPanels(caption)];

  const [left, top, width, boardHeight] = board.box;
  const gap = width / 40;
  let bottom = top + boardHeight;
  const footer = rows.map((row) => {
    const scale = Math.floor((width / Math.max(PANEL_WIDTH, row.width)) * 1000) / 1000;
    const at = [left + (width - row.width * scale) / 2, bottom + gap];
    bottom = at[1] + row.height * scale;
    const transform = `translate(${at.map(rounded).join(' ')}) scale(${scale})`;
    return tag('g', { transform }, shapesMarkup(row.shapes, paints));
  });

  const view = [left - gap, top - gap, width + 2 * gap, bottom - top + 2 * gap].map(rounded);
  const pixels = look.width ?? Math.max(320, Math.round(view[2] * 32));
  const description = sentences(
    hasBoard && describeFigure(words, figure),
    verdict,
    ...panels.map((panel) => panel.description),
  );
  const [firstSentence] = description.split(/(?<=\.) /);
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: view.join(' '),
      width: pixels,
      height: Math.round((pixels * view[3]) / view[2]),
      role: 'img',
      'xml:lang': look.lang,
      'font-family': 'system-ui, sans-serif',
      ...INHERITED,
    },
    tag('title', {}, escaped(caption || firstSentence)),
    tag('desc', {}, escaped(description)),
    tag('rect', { x: view[0], y: view[1], width: view[2], height: view[3], fill: paints.paper }),
    board.markup,
    ...footer,
  );
}
