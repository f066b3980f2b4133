/**
 * A board as a diagram, a game, a puzzle or a lesson's step describes it. Where a reader's board
 * would refuse, this keeps all that it can, and lists the rest as conflicts with ways to mend them.
 */
import { turnShown } from '../../draw/annotations.js';
import { type Figure, figureOf } from '../../draw/figure.js';
import { cellsWithin, type Mark, parseCrop, parseMarks, parseOverlays } from '../../draw/marks.js';
import { capitalized } from '../../draw/phrases.js';
import {
  type Bounds,
  boundsOf,
  type Cell,
  cellAt,
  cellOf,
  columnOf,
  MAX_SIZE,
  rowOf,
} from '../../engine/cells.js';
import { IllegalMoveError, REASONS } from '../../engine/check.js';
import { type Color, COLORS } from '../../engine/colors.js';
import { Game } from '../../engine/game.js';
import { type Move, parseMove, splitMoves, withColor } from '../../engine/move.js';
import { parsePosition } from '../../engine/parse-position.js';
import type { Hand } from '../../engine/pieces.js';
import { gamesAfter } from '../../engine/play-on.js';
import {
  emptyPosition,
  handBits,
  type Layout,
  pieceAt,
  Position,
  withLabels,
} from '../../engine/position.js';
import { colorsOf, readRules, type Rules, variantOf } from '../../engine/rules.js';
import { atOnce } from '../../engine/slices.js';
import { readingContent } from '../../markup/record-content.js';
import { settingsOf } from '../../markup/settings.js';
import { toPuzzle } from '../../puzzle/task.js';
import { isSgf } from '../../sgf/file.js';
import { markText } from '../board/pen.js';
import type { Conflict } from '../board/tool.js';
import type { Form } from '../controls.js';
import { attempt, type Changes, only, RULE_ATTRIBUTES } from '../value.js';

/**
 * Who makes `moves`: each colour in its turn, or any colour. In a puzzle only the listed hands do, and
 * in a lesson's `solo` step they do if they can.
 */
export type Order = 'turns' | 'any' | 'puzzle' | 'solo';

/** Moves played as far as they are legal. */
export interface LegalLine {
  readonly game: Game;
  readonly played: readonly Move[];
  /** The first that is not, and those after it. */
  readonly rest: readonly string[];
  readonly fault?: { readonly why: string; readonly cells: readonly Cell[] };
}

export function legalLineOf(start: Game, moves: string, anyOrder = false): LegalLine {
  const games = [start];
  const error = attempt(() => {
    for (const game of gamesAfter(start, moves, anyOrder)) games.push(game);
  });
  const game = games[games.length - 1];
  const played = games.slice(1).flatMap(({ lastMove }) => lastMove ?? []);
  if (!error) return { game, played, rest: [] };
  const all = attempt(() => splitMoves(moves));
  const rest = all instanceof Error ? [] : all.slice(played.length);
  const move = attempt(() => parseMove(rest[0]));
  if (move instanceof Error || !(error instanceof IllegalMoveError)) {
    return { game, played, rest, fault: { why: error.message, cells: [] } };
  }
  const why = capitalized(
    REASONS[error.reason].replaceAll('{color}', move.color ?? `${game.turn}`),
  );
  return { game, played, rest, fault: { why, cells: move.squares.map(cellOf) } };
}

/** No moves at all are no attribute. */
export const movesText = (moves: readonly (Move | string)[]): string | undefined =>
  moves.map((move) => (typeof move === 'string' ? move : withColor(move))).join(' ') || undefined;

/** Marks are read against this, so that those beyond the real board can be shown. */
const LARGEST_BOARD = emptyPosition(MAX_SIZE);

const fitsIn = (width: number, height: number) => (cell: Cell) =>
  columnOf(cell) < width && rowOf(cell) < height;

export class Setup {
  readonly rules: Rules;
  /** As it is written, before any moves. */
  readonly position: Position;
  /** A record's last position can be shown and marked, but not rearranged. */
  readonly isRecord: boolean;
  readonly line: LegalLine;
  readonly marks: readonly Mark[];
  readonly crop?: Bounds;
  readonly figure: Figure;
  readonly conflicts: Conflict[] = [];

  /** An error if there is no board to show: its text or its rules cannot be read. */
  static read(form: Form, order: Order): Setup | Error {
    return attempt(() => new Setup(form, order));
  }

  private constructor(
    readonly form: Form,
    readonly order: Order,
  ) {
    const { position: text = '', moves = '' } = form.value;
    // Any other attribute may have a fault, and the board must still be shown.
    const settings = settingsOf(only(form.value, [...RULE_ATTRIBUTES, 'game-number']));
    const recorded = isSgf(text) ? atOnce(readingContent(text, settings)).game : undefined;
    const rules = recorded?.rules ?? readRules(settings);
    this.isRecord = !!recorded;
    this.position =
      recorded?.position ??
      (text.trim() ? parsePosition(text) : emptyPosition(variantOf(rules).size));
    this.rules = this.#rulesThatFit(rules);
    this.line = this.#lineFrom(recorded ?? this.gameAt(this.position), moves);
    this.marks = this.#readMarks();
    this.crop = this.#readCrop();

    const trial = this.#read('trial', 'the trial', parseMove);
    const overlays = this.#read('show', 'the overlays', parseOverlays);
    if (trial) this.#checkWithin('The trial', trial.squares.map(cellOf), { trial: undefined });
    const turn = turnShown(this.game, this.position);
    this.figure = figureOf(this.game, { marks: this.marks, overlays, trial }, turn);
  }

  /** After the moves. */
  get game(): Game {
    return this.line.game;
  }

  get colors(): readonly Color[] {
    return colorsOf(this.rules);
  }

  gameAt(position: Position): Game {
    return Game.start({ ...this.rules, position });
  }

  /** The position's text, with some of its parts replaced. */
  textWith(parts: Partial<Layout>): string {
    return String(new Position({ ...this.position.layout, ...parts }));
  }

  rearrange(parts: Partial<Layout>, others: Changes = {}): void {
    this.form.change({ position: this.textWith(parts), ...others });
  }

  /** Takes free squares out of the board or, if the first is out already, brings them back. */
  toggleBlocked(first: Cell, cells: readonly Cell[] = [first]): void {
    const { blocked } = this.position.layout;
    const others = blocked.filter((cell) => !cells.includes(cell));
    const free = cells.filter((cell) => !pieceAt(this.position, cell));
    this.rearrange({ blocked: blocked.includes(first) ? others : [...others, ...free] });
  }

  /** `isFull` says whether a hand that is not listed holds every piece, as in a game, or none. */
  heldBy(color: Color, isFull = false): Hand {
    return isFull || this.position.listed.includes(color) ? handBits(this.position, color) : 0;
  }

  /** The pieces that would stick out of a board of another size. */
  piecesBeyond(width: number, height: number): Move[] {
    return this.position.pieces.filter(({ cells }) => !cells.every(fitsIn(width, height)));
  }

  /** Keeps a1 where it is. A piece that would stick out is removed whole. */
  resize(width: number, height: number, others?: Changes): void {
    const { blocked, pieces } = this.position.layout;
    const isInside = fitsIn(width, height);
    const kept = pieces.filter(({ cells }) => cells.every(isInside));
    this.rearrange({ width, height, blocked: blocked.filter(isInside), pieces: kept }, others);
  }

  setMarks(marks: readonly Mark[]): void {
    this.form.change({ marks: marks.map(markText).join(' ') || undefined });
  }

  #isBeyond = (cell: Cell): boolean => !fitsIn(this.position.width, this.position.height)(cell);

  #mend(changes: Changes): () => void {
    return () => this.form.change(changes);
  }

  #rulesThatFit(rules: Rules): Rules {
    const { position } = this;
    if (!(attempt(() => Game.start({ ...rules, position })) instanceof Error)) return rules;
    const colors = colorsOf(rules);
    const isInPlay = ({ color }: Move) => colors.includes(color);
    const { hands, pieces, turn } = position.layout;
    const without = {
      pieces: pieces.filter(isInPlay),
      hands: only(hands, colors),
      turn: turn && colors.includes(turn) ? turn : undefined,
    };
    const others = COLORS.filter((color) => !colors.includes(color)).join(' and ');
    this.conflicts.push({
      text: `Duo has only ${colors.join(' and ')}, but this board uses more colours.`,
      cells: pieces.filter((move) => !isInPlay(move)).flatMap(({ cells }) => cells),
      mends: {
        [`Remove ${others}`]: () => this.rearrange(without),
        'Use the classic rules': this.#mend({ variant: undefined }),
      },
    });
    return readRules({ ...rules, variant: 'classic' });
  }

  #lineFrom(start: Game, moves: string): LegalLine {
    const { order, position, rules } = this;
    const inGame = legalLineOf(start, moves, order !== 'turns');
    const alone =
      (order === 'puzzle' || order === 'solo') &&
      legalLineOf(this.gameAt(toPuzzle(position, rules)), moves, true);
    const line = alone && (order === 'puzzle' || !alone.fault || inGame.fault) ? alone : inGame;
    const { played, rest, fault } = line;
    if (!fault) return line;
    const label = rest.length > 1 ? 'Remove it and the later moves' : 'Remove it';
    this.conflicts.push({
      text: `Move ${played.length + 1} cannot be played. ${fault.why}`,
      cells: fault.cells,
      mends: { [label]: this.#mend({ moves: movesText(played) }) },
    });
    return line;
  }

  #read<Value>(name: string, what: string, read: (text: string) => Value): Value | undefined {
    const text = this.form.value[name]?.trim();
    const value = text ? attempt(() => read(text)) : undefined;
    if (!(value instanceof Error)) return value;
    const mends = { [`Remove ${what}`]: this.#mend({ [name]: undefined }) };
    this.conflicts.push({ text: value.message, cells: [], mends });
    return undefined;
  }

  #readMarks(): Mark[] {
    const marks = this.#read('marks', 'the marks', (text) => parseMarks(text, LARGEST_BOARD)) ?? [];
    const strays = marks.filter(({ cells }) => cells.some(this.#isBeyond));
    const kept = marks.filter((mark) => !strays.includes(mark)).map(markText);
    const cells = strays.flatMap((mark) => mark.cells);
    this.#checkWithin('A mark', cells, { marks: kept.join(' ') || undefined });
    return marks;
  }

  #readCrop(): Bounds | undefined {
    const crop = this.#read('crop', 'the crop', (text) => parseCrop(text, LARGEST_BOARD));
    this.#checkWithin('The crop', crop ? cellsWithin(crop) : [], { crop: undefined });
    return crop;
  }

  #checkWithin(what: string, cells: readonly Cell[], removal: Changes): void {
    const beyond = cells.filter(this.#isBeyond);
    if (!beyond.length) return;
    const { width, height } = this.position;
    const { right, top } = boundsOf([...beyond, cellAt(width - 1, height - 1)]);
    const canGrow = !this.isRecord && top < MAX_SIZE;
    this.conflicts.push({
      text: `${what} reaches beyond the ${width}×${height} board.`,
      cells: beyond,
      mends: {
        'Remove it': this.#mend(removal),
        ...(canGrow && { 'Enlarge the board': () => this.resize(right + 1, top + 1) }),
      },
    });
  }
}

/** A position in which every colour holds all the pieces that are not on the board. */
export const withFullHands = (position: Position): Position => withLabels(position, { hands: {} });
