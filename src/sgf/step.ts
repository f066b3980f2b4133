import { cellOf } from '../engine/cells.js';
import { checkPlacement, IllegalMoveError } from '../engine/check.js';
import { type Color, COLORS } from '../engine/colors.js';
import { quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import { moveAt, parseMove, placementCovering } from '../engine/move.js';
import { type Position, withLabels, withoutPiece, withPiece } from '../engine/position.js';
import { colorOf } from './names.js';
import type { Properties, SgfNode } from './tree.js';

/**
 * Applies a node's setup and then its move. A node that changes nothing gives the same game back.
 * Throws an `SgfError` that names the place and the cause.
 */
export const gameAfter = (node: SgfNode, before: Game): Game =>
  node.blaming(() => {
    let game = afterSetup(node.properties, before);
    for (const [id, values] of node.properties) {
      // An empty value is a pass, and old files give each square a value of its own.
      if (colorOf(id, game.rules) && values.some(isFilled)) {
        game = afterMove(game, colorIn(game, id), values.join());
      }
    }
    return game;
  });

const isFilled = (value: string): boolean => /\S/.test(value);

function colorIn(game: Game, id: string): Color {
  const color = colorOf(id.trim().toUpperCase(), game.rules)!;
  if (game.colors.includes(color)) return color;
  throw new RangeError(`${quote(id)} is not a colour of this game.`);
}

/** Records may move the colours in any order, so only the board judges a move. */
function afterMove(game: Game, color: Color, text: string): Game {
  const { squares } = parseMove(text);
  const refused = checkPlacement(game.position, color, squares, game.rules);
  if (!refused) return game.withTurn(color).play(text);
  throw new IllegalMoveError(
    `Move ${game.moves.length + 1}, ${color} ${quote(squares)},`,
    color,
    refused,
  );
}

/** A setup that moves pieces starts a new game, because no moves lead to its position. */
function afterSetup(properties: Properties, game: Game): Game {
  let { position } = game;
  for (const text of properties.get('AE')?.filter(isFilled) ?? []) position = lift(position, text);
  for (const [name, values] of properties) {
    if (!/^A[1-4BW]$/.test(name)) continue;
    const color = colorIn(game, name[1]);
    for (const text of values.filter(isFilled)) position = put(position, color, text);
  }
  const id = properties.get('PL')?.[0];
  const turn = id ? colorIn(game, id) : game.turn;
  if (position === game.position) return turn ? game.withTurn(turn) : game;
  return Game.start({ ...game.rules, position: withLabels(position, { turn }) });
}

function lift(position: Position, text: string): Position {
  const cells = parseMove(text).squares.map(cellOf);
  const placement = placementCovering(cells);
  const piece = position.pieces.find(
    (move) => move.placement === placement && move.cells.includes(cells[0]),
  );
  if (!piece)
    throw new RangeError(`${quote(text)} cannot be removed: it is no piece on the board.`);
  return withoutPiece(position, piece);
}

/** A setup piece may lie anywhere that is free for its colour: it needs no corner. */
function put(position: Position, color: Color, text: string): Position {
  const { squares } = parseMove(text);
  const refused = checkPlacement(position, color, squares);
  if (refused && refused.reason !== 'no-corner' && refused.reason !== 'no-start-square') {
    throw new IllegalMoveError(`The ${color} setup piece ${quote(squares)}`, color, refused);
  }
  return withPiece(
    position,
    moveAt(COLORS.indexOf(color), placementCovering(squares.map(cellOf))!),
  );
}
