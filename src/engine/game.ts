import { cellOf } from './cells.js';
import { checkPlacement, IllegalMoveError, type Refusal, refusal } from './check.js';
import { type Color, COLORS } from './colors.js';
import { oneOf, PositionError, quote } from './errors.js';
import { type Attempt, type Move, moveAt, parseMove, placementCovering } from './move.js';
import { toPosition } from './parse-position.js';
import { Position } from './position.js';
import {
  boardSizeOf,
  canMove,
  colorsOf,
  ownerOf,
  readRules,
  type Rules,
  sharedPlayerOf,
  startsFor,
} from './rules.js';
import { squaresLeft, type Tally, tally, winnersOf } from './scoring.js';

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
    this.position = turn === position.turn ? position : position.relabelled({ turn });
    this.previous = previous;
    this.lastMove = move;
    Object.freeze(this);
  }

  /** Throws a `RangeError` for a bad option, and a `PositionError` for a bad position. */
  static start(options: GameOptions = {}): Game {
    const rules = readRules(options);
    const names = [...Object.keys(rules), 'position'];
    const unknown = Object.keys(options).find((name) => !names.includes(name));
    if (unknown) throw new RangeError(`${quote(unknown)} is no option. Use ${names.join(', ')}.`);

    const position = toPosition(options.position ?? Position.empty(boardSizeOf(rules)));
    const stranger = COLORS.slice(colorsOf(rules).length).find(
      (color) =>
        color === position.turn ||
        position.placedBits(color) ||
        (position.listed.includes(color) && position.handBits(color)),
    );
    if (stranger) throw new PositionError(`Duo has only blue and yellow, not ${stranger}.`);
    return new Game(rules, position, position.turn ?? rules.first, []);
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
    return this.history.flatMap((game) => game.lastMove ?? []);
  }

  /** @internal Every state of this game, from its start to this one. */
  get history(): Game[] {
    const games: Game[] = [this];
    while (games[0].previous) games.unshift(games[0].previous);
    return games;
  }

  /** Who makes the next move, counted from 0. Undefined when the game is over. */
  get player(): number | undefined {
    return this.turn && (ownerOf(this.rules, this.turn) ?? this.sharedPlayer);
  }

  /** @internal Of three players, the one to whom green's next move would go now. */
  get sharedPlayer(): number {
    const left = (player: number) => squaresLeft(this.position, this.colors[player]);
    return sharedPlayerOf(this.rules, this.nextToShare, left);
  }

  /** @internal The number after that of whoever last moved green. */
  get nextToShare(): number {
    let before = this.previous;
    let move = this.lastMove;
    while (before && move?.color !== 'green') [before, move] = [before.previous, before.lastMove];
    return before ? before.sharedPlayer + 1 : 0;
  }

  legalMoves(): Move[] {
    return this.turn ? this.movesOf(this.turn) : [];
  }

  /** @internal What a colour could play if it were its turn. */
  movesOf(color: Color): Move[] {
    return this.position.movesOf(color, startsFor(this.position, color, this.rules));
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
    if (refused)
      throw new IllegalMoveError(attempt.squares.join(), attempt.color ?? this.turn!, refused);
    const { colors } = this;
    const own = colors.indexOf(this.turn!);
    const made = moveAt(own, placementCovering(attempt.squares.map(cellOf))!);
    const next = colors[(own + 1) % colors.length];
    return new Game(this.rules, this.position.with(made), next, this.passed, this, made);
  }

  /** @internal Gives the move to a colour, or to the next that can move, as a puzzle may. */
  handTo(color: Color): Game {
    if (color === this.turn || !this.colors.includes(color)) return this;
    return new Game(this.rules, this.position, color, this.passed, this.previous, this.lastMove);
  }

  /** A colour's score if the game ended now. In a practice round, the squares that it has left. */
  scoreOf(color: Color): number {
    return this.tallyOf(oneOf('color', this.colors, String(color))).score;
  }

  /** @internal */
  tallyOf(color: Color): Tally {
    return tally(this.position, this.moves, color, this.rules);
  }

  /** @internal The colours that count for each player. */
  get teams(): Color[][] {
    return Array.from({ length: this.rules.players }, (_, player) =>
      this.colors.filter((color) => ownerOf(this.rules, color) === player),
    );
  }

  /** A number for each player. Empty in a practice round. */
  get scores(): number[] {
    if (this.rules.scoring === 'none') return [];
    return this.teams.map((team) => team.reduce((sum, color) => sum + this.scoreOf(color), 0));
  }

  /** The winning players' indexes. Empty until the game is over, and in a practice round. */
  get winners(): number[] {
    return this.over ? winnersOf(this.scores, this.rules) : [];
  }
}
