import { checkPlacement, IllegalMoveError, moveCovering, type Refusal, refusal } from './check.js';
import { type Color, COLORS } from './colors.js';
import { oneOf, PositionError, quote } from './errors.js';
import { canMove, legalMoves } from './legal.js';
import { type Attempt, type Move, parseMove } from './move.js';
import { toPosition } from './parse-position.js';
import {
  emptyPosition,
  handBits,
  placedBits,
  type Position,
  withLabels,
  withPiece,
} from './position.js';
import {
  colorsOf,
  ownerOf,
  readRules,
  type Rules,
  sharedPlayerOf,
  teamsOf,
  variantOf,
  withVariantHands,
} from './rules.js';
import { scoreBreakdownOf, squaresLeft, winnersOf } from './scoring.js';

export interface GameOptions extends Partial<Rules> {
  /** Where the game starts, in place of the empty board. */
  readonly position?: Position | string;
}

/** A game at one moment. It never changes: `play` returns the next one. */
export class Game {
  readonly rules: Rules;
  readonly position: Position;
  /** The colour to move, with passes skipped. Undefined when the game is over. */
  readonly turn: Color | undefined;
  /** The colours that have been skipped for lack of a move. They never move again. */
  readonly passed: readonly Color[];
  /** The game before the last move, if there was one. */
  readonly previous: Game | undefined;
  readonly lastMove: Move | undefined;

  private constructor(
    rules: Rules,
    position: Position,
    next: Color,
    passed: readonly Color[],
    previous?: Game,
    move?: Move,
  ) {
    const colors = colorsOf(rules);
    const skipped: Color[] = [];
    let turn: Color | undefined;
    for (let step = 0; step < colors.length && !turn; step++) {
      const color = colors[(colors.indexOf(next) + step) % colors.length];
      if (passed.includes(color)) continue;
      if (canMove(position, color, rules)) turn = color;
      else skipped.push(color);
    }

    this.rules = rules;
    this.turn = turn;
    this.passed = Object.freeze(turn && skipped.length ? [...passed, ...skipped] : passed);
    this.position = turn === position.turn ? position : withLabels(position, { turn });
    this.previous = previous;
    this.lastMove = move;
    Object.freeze(this);
  }

  /** Throws a `RangeError` for a bad option, and a `PositionError` for a bad position. */
  static start(given?: GameOptions): Game {
    const options = given ?? {};
    if (typeof options !== 'object') {
      throw new RangeError(`${quote(options)} needs a name, as in { variant: 'duo' }.`);
    }
    const rules = readRules(options);
    const names = [...Object.keys(rules), 'position'];
    const unknown = Object.keys(options).find((name) => !names.includes(name));
    if (unknown) throw new RangeError(`${quote(unknown)} is no option. Use ${names.join(', ')}.`);

    const position = toPosition(options.position ?? emptyPosition(variantOf(rules).size));
    const extra = COLORS.slice(colorsOf(rules).length).find(
      (color) =>
        color === position.turn ||
        placedBits(position, color) ||
        (position.listed.includes(color) && handBits(position, color)),
    );
    if (extra) throw new PositionError(`Duo has only blue and yellow, not ${extra}.`);
    return new Game(rules, withVariantHands(position, rules), position.turn ?? rules.first, []);
  }

  /** The colours in play, in the order in which they move. */
  get colors(): readonly Color[] {
    return colorsOf(this.rules);
  }

  get over(): boolean {
    return !this.turn;
  }

  /** The moves made since the start. */
  get moves(): Move[] {
    return historyOf(this).flatMap((game) => game.lastMove ?? []);
  }

  /** Who makes the next move, counted from 0. Undefined when the game is over. */
  get player(): number | undefined {
    return this.turn && (ownerOf(this.rules, this.turn) ?? sharedPlayerIn(this));
  }

  legalMoves(): Move[] {
    return this.turn ? legalMoves(this.position, this.turn, this.rules) : [];
  }

  /** Says why a move is illegal, if it is. Throws a `NotationError` if it names no squares. */
  check(move: Move | string): Refusal | undefined {
    return this.#judge(parseMove(move));
  }

  #judge({ color = this.turn, squares }: Attempt): Refusal | undefined {
    if (!this.turn) return refusal('game-over', squares);
    if (color !== this.turn) return refusal('wrong-color', squares);
    return checkPlacement(this.position, color, squares, this.rules);
  }

  /** The game after a move. Throws an `IllegalMoveError` with the reason that `check` gives. */
  play(move: Move | string): Game {
    const attempt = parseMove(move);
    const refused = this.#judge(attempt);
    const { colors } = this;
    const color = attempt.color ?? this.turn ?? colors[0];
    if (refused) throw new IllegalMoveError(attempt.squares.join(), color, refused);
    const made = moveCovering(color, attempt.squares);
    const next = colors[(colors.indexOf(color) + 1) % colors.length];
    return new Game(this.rules, withPiece(this.position, made), next, this.passed, this, made);
  }

  /** @internal Gives the move to a colour, or to the next that can move, as a puzzle may. */
  withTurn(color: Color): Game {
    if (color === this.turn || !this.colors.includes(color)) return this;
    return new Game(this.rules, this.position, color, this.passed, this.previous, this.lastMove);
  }

  /** A colour's score if the game ended now. In a practice round, the squares that it has left. */
  scoreOf(color: Color): number {
    return scoreBreakdownOf(this, oneOf('color', this.colors, String(color))).score;
  }

  /** A number for each player. Empty in a practice round. */
  get scores(): number[] {
    if (this.rules.scoring === 'none') return [];
    return teamsOf(this.rules).map((team) =>
      team.reduce((sum, color) => sum + this.scoreOf(color), 0),
    );
  }

  /** The winning players' indexes. Empty until the game is over, and in a practice round. */
  get winners(): number[] {
    return this.over ? winnersOf(this.scores, this.rules) : [];
  }
}

/** Every state of a game, from its start to this one. */
export function historyOf(game: Game): Game[] {
  const games = [];
  for (let each: Game | undefined = game; each; each = each.previous) games.push(each);
  return games.reverse();
}

/** Of three players, the one to whom green's next move would go now. */
export function sharedPlayerIn(game: Game): number {
  const left = (player: number) => squaresLeft(game.position, colorsOf(game.rules)[player]);
  return sharedPlayerOf(game.rules, nextToShare(game), left);
}

/**
 * The player whom green's rotation reaches, before it is taken modulo 3. Green pieces that were
 * set up count as moves in the rotation, as they do in Pentobi.
 */
export function nextToShare(game: Game): number {
  for (let after = game; after.previous; after = after.previous) {
    if (after.lastMove?.color === 'green') return sharedPlayerIn(after.previous) + 1;
  }
  return game.position.pieces.filter((move) => move.color === 'green').length;
}
