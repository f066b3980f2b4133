import { cellOf } from '../engine/cells.js';
import { checkPlacement, IllegalMoveError, moveCovering, type Reason } from '../engine/check.js';
import type { Color } from '../engine/colors.js';
import { quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import { type Move, parseMove } from '../engine/move.js';
import { pieceAt, type Position, withLabels, withoutPiece, withPiece } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import { colorIdOf, colorNamed, isMoveName, isSetupName } from './names.js';
import { type Properties, type SgfNode, withPlaceInErrors } from './tree.js';

/**
 * Applies a node's setup and then its move. A node that changes nothing gives the same game back.
 * Throws an `SgfError` that names the place and the cause.
 */
export const gameAfter = (node: SgfNode, before: Game): Game =>
  withPlaceInErrors(node, () =>
    movesIn(node).reduce(
      (game, [id, text]) => afterMove(game, colorIn(game, id), text),
      afterSetup(node.properties, before),
    ),
  );

export const isFilled = (value: string): boolean => /\S/.test(value);

/**
 * Each move's property and notation. An empty value is a pass, and old files give each square a
 * value of its own.
 */
export const movesIn = ({ properties }: Pick<SgfNode, 'properties'>): [string, string][] =>
  [...properties].flatMap(([id, values]) =>
    isMoveName(id) && values.some(isFilled) ? [[id, values.join()]] : [],
  );

export const moveProperties = (move: Move, rules: Rules): Properties =>
  new Map([[colorIdOf(move.color, rules), [String(move)]]]);

/** How many pieces a node's setup adds or removes. */
export const setupSize = ({ properties }: SgfNode): number =>
  [...properties].reduce(
    (sum, [id, values]) => sum + (isSetupName(id) ? values.filter(isFilled).length : 0),
    0,
  );

function colorIn(game: Game, id: string): Color {
  const color = colorNamed(id, game.rules);
  if (color && game.colors.includes(color)) return color;
  throw new RangeError(`${quote(id)} is not a colour of this game.`);
}

/** Records may move the colours in any order, so only the board judges a move. */
function afterMove(game: Game, color: Color, text: string): Game {
  const { squares } = parseMove(text);
  const refused = checkPlacement(game.position, color, squares, game.rules);
  if (!refused) return game.withTurn(color).play(text);
  const name = `Move ${game.moves.length + 1}, ${color} ${quote(squares)},`;
  throw new IllegalMoveError(name, color, refused);
}

/**
 * A setup that moves pieces starts a new game, because no moves lead to its position. `AE` goes
 * first, so that a piece can be moved. What it does not find is taken from the added pieces.
 */
function afterSetup(properties: Properties, game: Game): Game {
  let { position } = game;
  const notFound: string[] = [];
  const remove = (text: string) => {
    const piece = pieceCovering(position, text);
    if (piece) position = withoutPiece(position, piece);
    return !!piece;
  };
  for (const text of properties.get('AE')?.filter(isFilled) ?? []) {
    if (!remove(text)) notFound.push(text);
  }
  for (const [name, values] of properties) {
    if (name === 'AE' || !isSetupName(name)) continue;
    const color = colorIn(game, name[1]);
    for (const text of values.filter(isFilled)) position = withSetupPiece(position, color, text);
  }
  notFound.forEach(remove);

  const id = properties.get('PL')?.[0];
  const turn = id ? colorIn(game, id) : game.turn;
  if (position === game.position) return turn ? game.withTurn(turn) : game;
  return Game.start({ ...game.rules, position: withLabels(position, { turn }) });
}

function pieceCovering(position: Position, text: string): Move | undefined {
  const cells = parseMove(text).squares.map(cellOf);
  const piece = pieceAt(position, cells[0]);
  const isWhole = piece?.cells.length === cells.length;
  return isWhole && piece.cells.every((cell) => cells.includes(cell)) ? piece : undefined;
}

/** As in Pentobi, a setup piece may lie on any empty squares. */
const ALLOWED_IN_SETUP: Reason[] = ['touches-side', 'no-start-square', 'no-corner'];

function withSetupPiece(position: Position, color: Color, text: string): Position {
  const { squares } = parseMove(text);
  const refused = checkPlacement(position, color, squares);
  if (refused && !ALLOWED_IN_SETUP.includes(refused.reason)) {
    throw new IllegalMoveError(`The ${color} setup piece ${quote(squares)}`, color, refused);
  }
  return withPiece(position, moveCovering(color, squares));
}
