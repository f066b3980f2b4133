/**
 * A game with friends, as text for a link's fragment. It has only letters, digits and hyphens, which
 * no chat program takes for markup or cuts off: version, board, game, seats, count, moves and check,
 * as in `1-0-x7Kq2mPa-d4pp-2-00U3Fz-9bQe`. Links that were sent must go on working, so it never changes.
 */
import { LEVEL_NUMBERS, type LevelNumber } from '../../../computer/levels.js';
import { cellOf, squareOf } from '../../../engine/cells.js';
import { cellsOf, placementCovering, shapeAt } from '../../../engine/move.js';
import { seededRandom } from '../../../engine/random.js';
import { readRules, type Rules } from '../../../engine/rules.js';

/** What friends agree on before the first move. */
export interface Agreement extends Pick<Rules, 'variant' | 'players'> {
  readonly level: LevelNumber;
  /** The players that the computer stands in for. */
  readonly computers: readonly number[];
}

/** A live game's link has no moves, and its `id` is the name of its room. */
export interface Link extends Agreement {
  /** Which of the page's boards it is for. */
  readonly board: string;
  readonly id: string;
  readonly moves: readonly string[];
  readonly resigned: readonly number[];
}

/** Why a link cannot be read, as the key of the string that says so. */
export type LinkFault = 'linkCutOff' | 'linkChanged' | 'linkNewer';

const VERSION = 1;
const DIGITS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
const MOVE_DIGITS = 3;
const CHECK_DIGITS = 4;

const digits = (length: number, next: () => number): string =>
  Array.from({ length }, () => DIGITS[next() % DIGITS.length]).join('');

/** The same text always gives the same digits. They reveal an accident, and stop no cheat. */
export function digestOf(text: string, length: number): string {
  const random = seededRandom(text);
  return digits(length, () => random(DIGITS.length));
}

export const randomId = (length: number): string =>
  digits(length, () => crypto.getRandomValues(new Uint32Array(1))[0]);

function writeMove(move: string): string {
  let rest = (placementCovering(move.split(',').map(cellOf)) ?? 0) * DIGITS.length;
  return digits(MOVE_DIGITS, () => (rest = Math.floor(rest / DIGITS.length)));
}

function readMove(text: string): string | undefined {
  const placement = [...text].reduceRight(
    (sum, each) => sum * DIGITS.length + DIGITS.indexOf(each),
    0,
  );
  return shapeAt(placement) && cellsOf(placement).map(squareOf).join();
}

export const peopleOf = ({ players, computers }: Agreement): number[] =>
  [...Array(players).keys()].filter((player) => !computers.includes(player));

export function writeLink(link: Link): string {
  const { board, id, variant, level, players, computers, resigned, moves } = link;
  // The computer, a person who has resigned, or a person.
  const seats = Array.from({ length: players }, (_, player) =>
    computers.includes(player) ? 'c' : resigned.includes(player) ? 'r' : 'p',
  );
  const setup = `${variant[0]}${level}${seats.join('')}`;
  const text = [VERSION, board, id, setup, moves.length, moves.map(writeMove).join('')].join('-');
  return `${text}-${digestOf(text, CHECK_DIGITS)}`;
}

/** Undoes what a message does to a link: a line break inside it, or punctuation after it. */
const mended = (text: string): string =>
  text.replace(/%(20|0A|0D|C2%A0|E2%80%8B)|\s/gi, '').replace(/([^a-z\d]|%[a-f\d]{2}){1,20}$/i, '');

/** The board that a link is for. Even one that cannot be read may say so much. */
export const boardOf = (text: string): string | undefined => mended(text).split('-')[1];

export function readLink(given: string): Link | LinkFault {
  const fields = mended(given).split('-');
  const [version, board, id, setup, count, written, check = ''] = fields;
  if (Number(version) > VERSION) return 'linkNewer';
  if (check.length < CHECK_DIGITS) return 'linkCutOff';
  const isWhole =
    fields.length === 7 && check === digestOf(fields.slice(0, -1).join('-'), CHECK_DIGITS);
  const [, edition, number, seats = ''] = /^([cd])(\d)([cpr]{2,4})$/.exec(setup) ?? [];
  const level = LEVEL_NUMBERS.find((each) => each === Number(number));
  const moves = (written.match(/\w{3}/g) ?? []).flatMap((move) => readMove(move) ?? []);
  if (!isWhole || !level || !/^\w+$/.test(id) || moves.length !== Number(count))
    return 'linkChanged';

  const { variant, players } = readRules({
    variant: edition === 'd' ? 'duo' : 'classic',
    players: seats.length,
  });
  const those = (letter: string) =>
    [...seats].flatMap((each, player) => (each === letter ? player : []));
  const link = {
    board,
    id,
    variant,
    players,
    level,
    computers: those('c'),
    resigned: those('r'),
    moves,
  };
  return players === seats.length && peopleOf(link).length > 1 ? link : 'linkChanged';
}

const beginsWith = (moves: readonly string[], others: readonly string[]): boolean =>
  others.every((move, index) => move === moves[index]);

/** All that two links of one game know together. Undefined if they contradict each other. */
export function merged(one: Link, other: Link): Link | undefined {
  const [earlier, later] = one.moves.length < other.moves.length ? [one, other] : [other, one];
  const setupOf = (link: Link) => writeLink({ ...link, board: '', moves: [], resigned: [] });
  if (setupOf(one) !== setupOf(other) || !beginsWith(later.moves, earlier.moves)) return undefined;
  return { ...later, resigned: [...new Set([...one.resigned, ...other.resigned])].sort() };
}
