/** The tools with which a position is set up, played on and marked. */
import { html } from 'lit';
import { figureOf } from '../../draw/figure.js';
import { outline } from '../../draw/pieces.js';
import type { Shape } from '../../draw/shapes.js';
import { boundsOf, type Cell, cellAt, cellsIn, isWithin, squareOf } from '../../engine/cells.js';
import { type Move, withColor } from '../../engine/move.js';
import { handOf } from '../../engine/pieces.js';
import { colorsToPlace, type Layout, pieceAt } from '../../engine/position.js';
import { cellsBetween, type Pen } from '../board/pen.js';
import type { Tool } from '../board/tool.js';
import { buttonView } from '../controls.js';
import './hands.js';
import { movesText, type Setup, withFullHands } from './setup.js';

/** The board as it is written, without its moves. */
const bareFigure = (setup: Setup) =>
  figureOf(setup.gameAt(withFullHands(setup.position)), { marks: setup.marks });

const piecesBut = ({ position }: Setup, move?: Move): Move[] =>
  position.pieces.filter((each) => each !== move);

/** A piece that is put on the board leaves its hand, if that is listed. */
function handsWithout({ position }: Setup, { color, piece }: Move): Layout['hands'] {
  const { hands } = position.layout;
  const hand = hands[color];
  return typeof hand === 'number' ? { ...hands, [color]: hand & ~handOf([piece]) } : hands;
}

function piecesTool(setup: Setup): Tool {
  return {
    label: 'Pieces',
    icon: 'pieces',
    help: 'Pick a piece below and put it anywhere. Press one on the board to move or remove it.',
    figure: bareFigure(setup),
    pieces: {
      rule: 'loose',
      colors: setup.colors,
      movable: setup.position.pieces,
      place: (move, replaced) =>
        setup.rearrange({
          pieces: [...piecesBut(setup, replaced), move],
          hands: handsWithout(setup, move),
        }),
      remove: (move) => setup.rearrange({ pieces: piecesBut(setup, move) }),
    },
  };
}

function blockTool(setup: Setup): Tool {
  return {
    label: 'Block',
    icon: 'block',
    help: 'Press a square to take it out of the board, and again to bring it back.',
    figure: bareFigure(setup),
    press: (cell) => pieceAt(setup.position, cell) ?? setup.toggleBlocked(cell),
    span: {
      draw: (from, to) => [{ path: outline(cellsBetween(from, to), 0), fill: 'ink', opacity: 0.3 }],
      make: (from, to) => setup.toggleBlocked(from, cellsBetween(from, to)),
    },
  };
}

function handTool(setup: Setup, isFull: boolean): Tool {
  const { position } = setup;
  const lift = (cell: Cell) => {
    const move = pieceAt(position, cell);
    if (!move) return;
    const hand = setup.heldBy(move.color, isFull) | handOf([move.piece]);
    const hands = { ...position.layout.hands, [move.color]: hand };
    setup.rearrange({ pieces: piecesBut(setup, move), hands });
  };
  return {
    label: 'Hand',
    icon: 'hand',
    help: 'Choose below which pieces are in hand. Press one on the board to take it into its hand.',
    figure: bareFigure(setup),
    press: lift,
    panel: html`<blokus-editor-hands .setup=${setup} .isFull=${isFull}></blokus-editor-hands>`,
  };
}

/** Pieces, Block and Hand. */
export const arrangingTools = (setup: Setup, { isFull = false } = {}): Tool[] =>
  setup.isRecord ? [] : [piecesTool(setup), blockTool(setup), handTool(setup, isFull)];

export function movesTool(setup: Setup): Tool {
  const { game, played, rest } = setup.line;
  const set = (moves: readonly (Move | string)[]) => setup.form.change({ moves: movesText(moves) });
  const movers = setup.order === 'turns' ? [game.turn ?? []].flat() : setup.colors;
  const next = rest.length
    ? 'Play a move in place of the one that is wrong.'
    : 'Play on by the rules.';
  const disabled = !played.length;
  return {
    label: 'Moves',
    icon: 'moves',
    help: game.over ? 'No piece can be played here.' : `${next} Moves so far: ${played.length}.`,
    figure: figureOf(game, { marks: setup.marks }),
    last: played.at(-1),
    pieces: {
      rule: 'legal',
      colors: colorsToPlace(game.position, movers),
      place: (move) => set([...played, move, ...rest.slice(1)]),
    },
    panel: html`<div class="row">
      ${buttonView('Take back the last move', () => set(played.slice(0, -1)), { disabled })}
      ${buttonView('Remove all moves', () => set([]), { disabled })}
    </div>`,
  };
}

function trialTool({ form, game, colors }: Setup): Tool {
  const disabled = !form.value.trial;
  return {
    label: 'Trial',
    icon: 'trial',
    help: 'Place a piece, legally or not. Readers see it with the reason why it may or may not go there.',
    pieces: {
      rule: 'anywhere',
      colors: colorsToPlace(game.position, colors),
      place: (move) => form.change({ trial: withColor(move) }),
    },
    panel: buttonView('Remove the trial', () => form.change({ trial: undefined }), { disabled }),
  };
}

function cropTool({ form, position, crop }: Setup): Tool {
  const shade = (bounds = crop): Shape[] => {
    const outside = cellsIn(position.width, position.height).filter(
      (cell) => bounds && !isWithin(bounds, cell),
    );
    return [{ path: outline(outside, 0), fill: 'dark', opacity: 0.55 }];
  };
  const make = (from: Cell, to: Cell) => {
    const { left, right, bottom, top } = boundsOf([from, to]);
    form.change({ crop: [cellAt(left, bottom), cellAt(right, top)].map(squareOf).join('-') });
  };
  return {
    label: 'Crop',
    icon: 'crop',
    help: 'Drag over the part that readers are to see, or press two opposite corners of it.',
    extra: shade(),
    span: { draw: (from, to) => shade(boundsOf([from, to])), make },
    panel: buttonView('Show the whole board', () => form.change({ crop: undefined }), {
      disabled: !crop,
    }),
  };
}

/** Marks, Trial and Crop. */
export const figureTools = (setup: Setup, pen: Pen): Tool[] => [
  pen.tool(setup.marks, (marks) => setup.setMarks(marks)),
  trialTool(setup),
  cropTool(setup),
];
