/** The game and the move at which a writer is, read from a board's attributes and written back. */
import type { Attributes } from '../../embed/link.js';
import type { Color } from '../../engine/colors.js';
import { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Rules } from '../../engine/rules.js';
import { atOnce } from '../../engine/slices.js';
import { describeBoard } from '../../markup/describe.js';
import type { ReplayBoard } from '../../markup/replay.js';
import { settingsOf, statedScoring } from '../../markup/settings.js';
import { withHeader } from '../../sgf/edit.js';
import { type Line, lineOf, type Stop, variationsAfter } from '../../sgf/line.js';
import type { MoveMark } from '../../sgf/markup.js';
import { nameIds } from '../../sgf/names.js';
import { writingCollection } from '../../sgf/played.js';
import { type Collection, recordOf, treeOf } from '../../sgf/record.js';
import type { Path, SgfNode } from '../../sgf/tree.js';
import type { Desk, NewExercise } from '../section.js';
import { type Changes, removing } from '../value.js';

/** Where a writer is: which game, the line through which path, and which of its stops. */
export interface Cursor {
  readonly game: number;
  readonly path: Path;
  readonly index: number;
}

export const textOfCursor = ({ game, path, index }: Cursor): string =>
  [game, index, ...path].join(' ');

/** At the table, a colour may start on any free corner. The bonuses count, as they do in Pentobi. */
export const newGame = (edition: Partial<Rules>): SgfNode =>
  treeOf(Game.start({ scoring: 'advanced', ...edition }));

/** What these attributes say is in the record once it has been written. */
const IN_RECORD = ['moves', 'names', 'variant', 'players', 'corners', 'first', 'shared-turn'];

export class OpenGame {
  readonly collection: Collection;
  readonly line: Line;
  readonly cursor: Cursor;
  /** The game on which readers open. */
  readonly shownFirst: number;

  /** Throws if the text or an attribute cannot be read. A stale `at` leads to the nearest move. */
  constructor(value: Attributes, at: string) {
    // Marks that cannot be drawn are no reason to keep the writer from the game.
    const settings = settingsOf({ ...value, crop: '', marks: '', show: '' });
    const { position, names } = settings;
    const given = (describeBoard(position, settings) as ReplayBoard).collection;
    const named = nameIds(given.record.start.rules).reduce(
      (root, id, player) => (names.length ? withHeader(root, id, names[player] ?? '') : root),
      given.record.root,
    );
    const roots = given.roots.map((root, each) => (each === given.index ? named : root));

    const [wanted = given.index, index = 0, ...path] = at ? at.split(' ').map(Number) : [];
    const game = roots[wanted] ? wanted : given.index;
    const record =
      game === given.index
        ? { ...given.record, root: named }
        : recordOf({ root: roots[game] }, { scoring: statedScoring(settings) });
    this.collection = { ...given, roots, index: game, record };
    this.line = lineOf(record, path);
    this.cursor = { game, path, index: Math.min(index || 0, this.line.stops.length - 1) };
    this.shownFirst = given.index;
  }

  get root(): SgfNode {
    return this.collection.record.root;
  }

  get stop(): Stop {
    return this.line.stops[this.cursor.index];
  }

  get before(): Stop | undefined {
    return this.line.stops[this.cursor.index - 1];
  }

  get next(): Stop | undefined {
    return this.line.stops[this.cursor.index + 1];
  }

  /** The attributes with another tree for the open game. */
  withRoot(root: SgfNode): Changes {
    return this.withGames(
      this.collection.roots.map((each, index) => (index === this.cursor.game ? root : each)),
      this.cursor.game,
    );
  }

  /** The attributes with other games, of which the one at `index` is written in Pentobi's spelling. */
  withGames(roots: readonly SgfNode[], index: number): Changes {
    const collection = {
      ...this.collection,
      roots,
      index,
      record: recordOf({ root: roots[index] }),
    };
    return { ...removing(IN_RECORD), position: atOnce(writingCollection(collection)) };
  }
}

/** What the views of an open game may ask of its section. */
export interface GameCommands {
  readonly desk: Desk;
  go(to: Partial<Cursor>): void;
  /** Goes to a stop of this line, or of the line through `path`. */
  show(index: number, path?: Path): void;
  /** The same for controls under the board, which on a phone may have scrolled it out of sight. */
  reveal(index: number, path?: Path): void;
  change(root: SgfNode, field?: string): void;
  /** Follows the record if it has the move, fills a gap in the line, or else adds the move. */
  play(move: Move): void;
  chooseTool(label: string): void;
}

/** The colour whose turn it is at a stop, if the line goes on with another's move. */
export function skippedAt({ stops }: Line, index: number): Color | undefined {
  const [{ turn }, move] = [stops[index].game, stops[index + 1]?.move];
  return move && move.color !== turn ? turn : undefined;
}

const BAD: readonly (MoveMark | undefined)[] = ['doubtful', 'bad', 'veryBad'];
const GOOD: readonly (MoveMark | undefined)[] = ['good', 'veryGood'];

export const isMistake = ({ mark }: Stop): boolean => BAD.includes(mark);

/**
 * The moves that the record gives after a stop, as an exercise. Those marked as mistakes are its
 * wrong tries. The right ones are those marked as good, or else the others beside a mistake.
 */
export function exerciseAfter(from: Stop): NewExercise {
  const ways = variationsAfter(from).variations.flatMap(({ stop }) =>
    stop?.move ? { ...stop, move: stop.move } : [],
  );
  const [mistakes, good] = [ways.filter(isMistake), ways.filter(({ mark }) => GOOD.includes(mark))];
  const right = good.length || !mistakes.length ? good : ways.filter((way) => !isMistake(way));
  // A review's comment spells out moves, among them the better one, which is the answer.
  const tells = (text: string, { squares }: Move) =>
    /\b[a-z]\d+[ ,][a-z]\d+\b/.test(text) || squares.every((square) => text.includes(square));
  const discreet = ({ comment }: Stop) =>
    comment
      .split(/(?<=\.)\s+/)
      .filter((sentence) => !right.some(({ move }) => tells(sentence, move)))
      .join(' ');
  return {
    game: from.game,
    title: `Move ${from.moveCount + 1}`,
    right: right.length ? right.map(({ move }) => move) : undefined,
    wrong: mistakes.map((each) => ({ moves: [each.move], comment: discreet(each) })),
    praise: right[0]?.comment,
  };
}
