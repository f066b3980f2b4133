import { cellOn } from '../../draw/marks.js';
import { SIDE_STEPS } from '../../engine/cells.js';
import { COLORS } from '../../engine/colors.js';
import { contacts, forbiddenCells } from '../../engine/contacts.js';
import { oneOf, quote } from '../../engine/errors.js';
import { cornerChanges } from '../../engine/gains.js';
import type { Game } from '../../engine/game.js';
import { parseMove } from '../../engine/move.js';
import { pieceNamed } from '../../engine/pieces.js';
import { handBits, type Position } from '../../engine/position.js';

const KINDS = [
  'place',
  'cover',
  'touch',
  'opens',
  'blocks',
  'all',
  'turn',
  'pass',
  'answer',
  'play',
  'read',
] as const;

/** What counts as done in a step. */
export interface Goal {
  readonly kind: (typeof KINDS)[number];
  /** For the goals that moves reach: true if met, false if missed, and undefined while open. */
  judge?(game: Game): boolean | undefined;
  /** For `answer`. */
  readonly answer?: string;
}

const allPlaced = (game: Game): boolean =>
  game.colors.every((color) => !handBits(game.position, color));

/** Reads the text after `done:`. */
export function parseGoal(text: string, position: Position): Goal {
  const [, word, argument] = /^(\S*)\s*(.*)$/.exec(text)!;
  const kind = oneOf('done', KINDS, word);
  const refuse = (wanted: string): never => {
    throw new RangeError(`done: ${kind} needs ${wanted}, not ${quote(argument)}.`);
  };
  const count = () => (/^([1-9]\d*)?$/.test(argument) ? Number(argument || 1) : refuse('a number'));
  const untilStuck = (met: (game: Game) => boolean, lost?: (game: Game) => boolean): Goal => ({
    kind,
    judge: (game) => met(game) || (game.over || lost?.(game) ? false : undefined),
  });
  const changes = (game: Game) => cornerChanges(game.previous!, game.lastMove!);

  switch (kind) {
    case 'place': {
      const least = count();
      return untilStuck((game) => game.moves.length >= least);
    }
    case 'cover': {
      const targets = parseMove(argument).squares.map((square) => cellOn(position, 'done', square));
      return untilStuck(
        (game) => game.lastMove!.cells.some((cell) => targets.includes(cell)),
        ({ position }) =>
          COLORS.every(
            (color) =>
              !handBits(position, color) ||
              targets.every((cell) => forbiddenCells(position, color).includes(cell)),
          ),
      );
    }
    case 'touch': {
      const color = oneOf('done: touch', COLORS, argument);
      return untilStuck(
        (game) => contacts(game.position, color, game.lastMove!.cells, SIDE_STEPS).length > 0,
      );
    }
    case 'opens': {
      const least = count();
      return { kind, judge: (game) => changes(game).opened.length >= least };
    }
    case 'blocks': {
      const least = count();
      return {
        kind,
        judge: (game) => changes(game).taken.flatMap(({ cells }) => cells).length >= least,
      };
    }
    case 'all': {
      const last =
        argument && (pieceNamed(argument) ?? refuse('the piece that goes last, or nothing'));
      return untilStuck(
        (game) => allPlaced(game) && (!last || game.lastMove!.piece === last),
        (game) => game.lastMove!.piece === last,
      );
    }
    case 'answer':
      return { kind, answer: argument || refuse('the right choice') };
    default:
      return { kind };
  }
}
