import type { TemplateResult } from 'lit/html.js';
import { type AnnotationText, type Figure, figureOf, parseAnnotations } from '../../draw/figure.js';
import { type Bounds, type Cell, cellAt, cellOf, isWithin, squareOf } from '../../engine/cells.js';
import { checkPlacement, type Refusal } from '../../engine/check.js';
import type { Color } from '../../engine/colors.js';
import { openCorners } from '../../engine/contacts.js';
import type { Game } from '../../engine/game.js';
import { legalPlacements } from '../../engine/legal.js';
import {
  type Attempt,
  Move,
  parseMove,
  type Placement,
  placementCovering,
} from '../../engine/move.js';
import { handBits, isEmpty } from '../../engine/position.js';
import type { Host } from '../host.js';
import type { Held } from '../input/held.js';
import { Holder, type Surface } from '../input/holder.js';
import { Pointer } from '../input/pointer.js';
import { memo } from '../memo.js';
import type { StringKey } from '../strings.js';
import type { Notice } from '../views/frame.js';
import { Mode, type Surround } from './mode.js';

/** What takes the tray's place for a moment: the menu, or a question before something is lost. */
export type Sheet =
  'menu' | { readonly question: StringKey; readonly answer: StringKey; run(): void };

/** The part that all modes share in which the reader places pieces. Colours go in any order. */
export abstract class Table extends Mode implements Surface {
  readonly holder = new Holder(this);
  readonly pointer = new Pointer(this.holder, this);
  notice?: Notice;
  sheet?: Sheet;
  /** After a refusal, the usable corners stay marked until a piece is placed. */
  coaching = false;
  /** The overlays that are on. They begin as the `show` attribute has them. */
  aids = '';
  /** The piece in the tray that last had the focus, and so is its tab stop. */
  browsed?: string;
  /** The move to animate. */
  dropped?: Move;
  protected current: Game;
  #chosen?: Color;
  #shown?: string;

  readonly #placements = memo(({ position, rules }: Game, color: Color) =>
    legalPlacements(position, color, rules),
  );
  readonly #figure = memo((game: Game, color: Color, annotations: string) =>
    figureOf(game, parseAnnotations(JSON.parse(annotations), game.position), color),
  );

  constructor(
    host: Host,
    readonly start: Game,
  ) {
    super(host);
    this.current = start;
  }

  override get game(): Game {
    return this.current;
  }

  /** The colours whose hands the reader may choose between. */
  get colors(): readonly Color[] {
    return this.start.colors.filter((color) => handBits(this.start.position, color));
  }

  /** Whose pieces are in the tray. */
  get color(): Color {
    const { colors, game } = this;
    const open = colors.filter((color) => handBits(game.position, color));
    return (
      [this.#chosen, this.start.turn].find((color) => color && open.includes(color)) ??
      open[0] ??
      colors[0] ??
      'blue'
    );
  }

  get figure(): Figure {
    return this.#figure(this.game, this.color, JSON.stringify(this.annotations));
  }

  get region(): Bounds {
    return this.figure.region;
  }

  get placements(): readonly Placement[] {
    return this.#placements(this.game, this.color);
  }

  get mayHover(): boolean {
    return true;
  }

  get home(): Cell {
    const { game, region } = this;
    return (
      openCorners(game.position, this.color, game.rules).find((cell) => isWithin(region, cell)) ??
      cellAt(region.left, region.top)
    );
  }

  protected get annotations(): AnnotationText {
    return { show: this.aids };
  }

  override configure(): void {
    const { show } = this.host.settings;
    parseAnnotations({ show }, this.game.position);
    if (show !== this.#shown) this.aids = this.#shown = show;
  }

  choose(color: Color): void {
    this.#chosen = color;
    this.holder.putBack();
    this.setGame(this.game.withTurn(color));
  }

  say(text: string, tone?: Notice['tone']): void {
    this.notice = { text, tone };
    this.host.announce(text);
  }

  open(sheet?: Sheet): void {
    this.sheet = sheet;
    this.host.focus(sheet ? '.sheet button' : '.menu');
  }

  /** Does something at once, or after asking if it would lose the reader's work. */
  ask(question: StringKey | false, answer: StringKey, run: () => void): void {
    this.open(question ? { question, answer, run } : undefined);
    if (!question) run();
  }

  submit(move: string): void {
    if (this.play(move)) this.host.focus('.main:not(.place),.tray [tabindex="0"]');
  }

  press(cell: Cell): void {
    const inView = isWithin(this.region, cell);
    if (inView && this.host.emit('square', { square: squareOf(cell) })) this.pressed(cell);
  }

  heldChanged(before?: Held): void {
    // A plain remark is about the piece as it lay. A refusal stays while the reader mends it.
    const tone = this.notice?.tone;
    if (!tone || (tone === 'bad' && before?.shape.piece !== this.holder.held?.shape.piece))
      this.notice = undefined;
    this.host.redraw();
  }

  override play(move: Move | string): boolean {
    let attempt: Attempt;
    try {
      attempt = parseMove(move);
    } catch {
      this.host.emit('illegalmove', {
        color: this.color,
        move: typeof move === 'string' ? move : '',
        reason: 'not-a-piece',
        squares: [],
      });
      return false;
    }
    const { color = this.color, squares } = attempt;
    const refusal = this.check(color, squares);
    if (!refusal) return this.make(new Move(color, placementCovering(squares.map(cellOf))!));
    this.refused(color, refusal);
    this.host.emit('illegalmove', {
      color,
      move: squares.join(),
      reason: refusal.reason,
      squares: [...refusal.squares],
    });
    return false;
  }

  override undo(): void {
    if (this.game.moves.length > this.start.moves.length) this.goTo(this.game.previous!);
  }

  override reset(): void {
    this.goTo(this.start);
  }

  abstract override render(surround?: Surround): TemplateResult;

  /** A square was pressed with an empty hand. Only a puzzle lets pieces be lifted. */
  protected pressed(cell: Cell): void {
    if (isEmpty(this.game.position, cell) && !this.game.over)
      this.host.announce(this.host.words('pickFirst'));
  }

  protected check(color: Color, squares: readonly string[]): Refusal | undefined {
    return checkPlacement(this.game.position, color, squares, this.game.rules);
  }

  protected refused(color: Color, { reason }: Refusal): void {
    this.coaching = true;
    this.say(this.host.about(reason, color), 'bad');
  }

  /** Makes a legal move, unless the page objects. */
  protected make(move: Move): boolean {
    const { host, game: before, color: shown } = this;
    const { color, piece, squares } = move;
    const turn = before.withTurn(color);
    const detail = { color, player: turn.player!, piece, move: String(move) };
    if (!host.emit('beforemove', { ...detail }) || this.game !== before) return false;

    const after = (this.current = turn.play(move));
    this.#chosen = color;
    [this.dropped, this.notice] = [after.lastMove, undefined];
    if (color === shown) {
      this.coaching = false;
      this.browsed = undefined;
      this.holder.putBack();
    }
    host.announce(host.about('placed', color, { piece, squares: squares.join(' ') }));
    this.changed();
    host.emit('move', detail);
    // A listener may have moved on already, so the scores are those of the game as it is now.
    host.reportScores(this.game, true);
    if (this.game === after) this.moved(before);
    this.wake();
    return true;
  }

  /** Leaves the game for another state of it, with an empty hand and nothing left to say. */
  protected goTo(game: Game): void {
    this.notice = this.sheet = this.dropped = undefined;
    this.coaching = false;
    this.holder.putBack();
    this.setGame(game);
  }

  protected setGame(game: Game): void {
    this.current = game;
    this.changed();
    this.host.reportScores(game);
    this.wake();
  }

  /** The game is no longer what it was. No event has been fired yet. */
  protected changed(): void {
    this.host.redraw();
  }

  /** A move has been made, and its events fired. */
  protected abstract moved(before: Game): void;
}
