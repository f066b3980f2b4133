/** The editor's hand. Pieces are picked up, turned and laid just as they are on a reader's board. */
import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { drawCorners } from '../../draw/board.js';
import type { Figure } from '../../draw/figure.js';
import { capitalized, describeTrial, FIGURE_PHRASES, translator } from '../../draw/phrases.js';
import { drawPieces, outline } from '../../draw/pieces.js';
import type { Shape } from '../../draw/shapes.js';
import { drawTrial, judge, type Trial } from '../../draw/trial.js';
import { drawnState } from '../../element/shell/host.js';
import { memo } from '../../element/shell/memo.js';
import { flipped, turned, turnedBack } from '../../element/surface/held.js';
import { type Area, Holder } from '../../element/surface/holder.js';
import { Pointer } from '../../element/surface/pointer.js';
import { swatchView } from '../../element/ui/drawing.js';
import type { Keys } from '../../element/ui/keys.js';
import { type Bounds, type Cell, cellAt, cellsIn } from '../../engine/cells.js';
import { moveCovering } from '../../engine/check.js';
import type { Color } from '../../engine/colors.js';
import { Game } from '../../engine/game.js';
import { legalPlacements, openCorners } from '../../engine/legal.js';
import { cellsOf, type Move, type Placement, placementOf } from '../../engine/move.js';
import { type Piece, SHAPES } from '../../engine/pieces.js';
import { withoutPiece } from '../../engine/position.js';
import { buttonView } from '../controls.js';
import type { Placing } from './tool.js';
import { pieceButtonsView } from './tray.js';

const words = translator(FIGURE_PHRASES, 'en');

/** The refusals that do not matter to a loose piece. */
const UNCONNECTED = ['no-corner', 'no-start-square'];

/** The board over which pieces are held. */
interface PlacerHost extends ReactiveControllerHost {
  readonly shown: Figure;
  readonly placing?: Placing;
  readonly region: Bounds;
  press(cell: Cell): void;
  focusSquares(): void;
}

export class Placer implements Area {
  readonly mayHover = true;
  readonly holder = new Holder(this);
  readonly pointer = new Pointer(this.holder, () => this.region);
  readonly #drawn: {
    /** A piece that is in the hand, but stays in the document until it is put down or removed. */
    lifted?: { readonly move: Move; readonly game: Game };
    color?: Color;
    /** Where the keys' cursor was when the hand was last emptied. */
    rest?: Cell;
  };
  readonly #fitsOf = memo((game: Game, color: Color, piece: Piece, rule?: Placing['rule']) =>
    rule === 'legal' ? legalPlacements(game.position, color, game.rules) : this.#looseFits(piece),
  );

  constructor(private readonly table: PlacerHost) {
    this.#drawn = drawnState(table, {});
  }

  /** The table's, without a piece that has been lifted from it. */
  get game(): Game {
    return this.#drawn.lifted?.game ?? this.table.shown.game;
  }

  get color(): Color {
    const { placing, shown } = this.table;
    const colors = placing?.colors ?? [];
    const wanted = [this.#drawn.color, shown.color];
    return wanted.find((color) => color && colors.includes(color)) ?? colors[0] ?? shown.color;
  }

  get region(): Bounds {
    return this.table.region;
  }

  get corners(): Cell[] {
    const { position, rules } = this.game;
    return this.table.placing?.rule === 'legal' ? openCorners(position, this.color, rules) : [];
  }

  get home(): Cell {
    const { width, height } = this.game.position;
    return this.corners[0] ?? this.#drawn.rest ?? cellAt(width >> 1, height >> 1);
  }

  /** Where the held piece is drawn to. One that may go anywhere must be free to go wrong. */
  get placements(): Placement[] {
    const [rule, piece] = [this.table.placing?.rule, this.holder.held?.shape.piece];
    return rule === 'anywhere' || !piece ? [] : this.#fitsOf(this.game, this.color, piece, rule);
  }

  /** What to say of the piece in hand, if there is one. */
  get help(): string | undefined {
    const { held, fits, ways } = this.holder;
    const [trial, piece] = [this.#trial, held?.shape.piece];
    if (!piece) return undefined;
    if (trial && !this.#allows(trial)) return describeTrial(words, trial);
    if (ways)
      return `${piece} fits here in ${ways.fits.length} ways. Tap it for the next, then press Place.`;
    if (this.#drawn.lifted) return `Move or turn ${piece} and place it again, or remove it.`;
    if (trial)
      return this.pointer.isFinger
        ? `Drag ${piece} to move it, or tap it to turn it. Then press Place.`
        : `Click to place ${piece}. R turns it, and F flips it.`;
    const fitsNowhere = this.table.placing?.rule !== 'anywhere' && !fits.length;
    return fitsNowhere ? `${piece} fits nowhere.` : `Press the board where ${piece} is to go.`;
  }

  get shapes(): Shape[] {
    const { holder, color, game } = this;
    const trial = this.#trial;
    const reached = new Set(holder.fits.flatMap(cellsOf));
    const dots = drawCorners(
      color,
      this.corners.filter((cell) => reached.has(cell)),
    );
    if (!trial) return dots;
    const isLoose = this.table.placing?.rule === 'loose' && this.#allows(trial);
    const edge: Shape = { path: outline(trial.cells, 0.04), stroke: 'good', size: 0.11 };
    return [
      ...dots,
      ...(isLoose ? [...drawPieces(color, trial.cells, 0.9), edge] : drawTrial(game, trial)),
    ];
  }

  keysFor({ shiftKey }: KeyboardEvent): Keys {
    const { holder } = this;
    const remove = this.#drawn.lifted && (() => this.#remove());
    if (!holder.held) return {};
    return {
      r: () => holder.reorient(shiftKey ? turnedBack : turned),
      f: () => holder.reorient(flipped),
      n: () => holder.nextFit(shiftKey ? -1 : 1),
      escape: () => this.#putBack(),
      delete: remove,
      backspace: remove,
    };
  }

  /** The board has changed. A colour stays chosen while pieces are set up, but each move has its turn. */
  restart(): void {
    if (this.table.placing?.rule !== 'loose') this.#drawn.color = undefined;
    this.#putBack();
  }

  submit(notation: string): void {
    const [trial, replaced] = [this.#trial, this.#drawn.lifted?.move];
    if (!trial || !this.#allows(trial)) return;
    this.#putBack();
    this.table.placing?.place(moveCovering(trial.color, notation.split(',')), replaced);
  }

  press(cell: Cell): void {
    const move = this.table.placing?.movable?.find(({ cells }) => cells.includes(cell));
    if (!move) return this.table.press(cell);
    const { rules, position } = this.game;
    this.#drawn.lifted = {
      move,
      game: Game.start({ ...rules, position: withoutPiece(position, move) }),
    };
    this.#drawn.color = move.color;
    this.holder.hover(move.placement, { pin: true });
  }

  heldChanged(): void {
    this.table.requestUpdate();
  }

  get #trial(): Trial | undefined {
    const { cells } = this.holder;
    return cells && judge(this.game, this.color, cells);
  }

  #allows({ refusal }: Trial): boolean {
    const rule = this.table.placing?.rule;
    if (!refusal) return true;
    if (rule === 'anywhere') return refusal.reason !== 'off-board';
    return rule === 'loose' && UNCONNECTED.includes(refusal.reason);
  }

  #looseFits(piece: Piece): Placement[] {
    const { game, color } = this;
    const origins = cellsIn(game.position.width, game.position.height);
    return SHAPES.filter((shape) => shape.piece === piece)
      .flatMap((shape) => origins.map((origin) => placementOf(shape, origin)))
      .filter((placement) => this.#allows(judge(game, color, cellsOf(placement))));
  }

  #putBack(): void {
    const { cursor } = this.holder;
    const { width, height } = this.table.shown.game.position;
    this.#drawn.rest = cellsIn(width, height).includes(cursor) ? cursor : undefined;
    this.#drawn.lifted = undefined;
    this.holder.putBack();
  }

  #remove(): void {
    const move = this.#drawn.lifted?.move;
    this.#putBack();
    if (move) this.table.placing?.remove?.(move);
  }

  #pick(piece: Piece, event: MouseEvent): void {
    const { holder } = this;
    const press = this.pointer.takeClick(event);
    if (press === 'drag' || press === 'turn') return;
    if (piece === holder.held?.shape.piece) return this.#putBack();
    this.#drawn.lifted = undefined;
    holder.pick(piece);
    if (press !== 'none') return;
    // It was picked by a key, and the keys go on at the board.
    holder.step(0, 0);
    this.table.focusSquares();
  }

  #colorView(color: Color): TemplateResult {
    const choose = () => {
      this.#putBack();
      this.#drawn.color = color;
    };
    const name = capitalized(color);
    return html`<button
      type="button"
      aria-label=${name}
      title=${name}
      aria-pressed=${color === this.color}
      @click=${choose}
    >
      ${swatchView(color)}
    </button>`;
  }

  /** The colours, the buttons for the piece in hand, and the tray. */
  view(colors: readonly Color[]): TemplateResult {
    const { holder, color } = this;
    const [held, trial] = [holder.held?.shape, this.#trial];
    const disabled = !held;
    const down = (piece: Piece, event: PointerEvent) => {
      if (this.#drawn.lifted && piece !== held?.piece) this.#putBack();
      this.pointer.down(event, piece);
    };
    return html`<div class="hand-controls">
        <div class="choices" role="group" aria-label="Colour" ?hidden=${colors.length < 2}>
          ${colors.map((each) => this.#colorView(each))}
        </div>
        ${buttonView('Turn', () => holder.reorient(turned), { icon: 'turn', disabled })}
        ${buttonView('Flip', () => holder.reorient(flipped), { icon: 'flip', disabled })}
        ${
          this.#drawn.lifted
            ? buttonView('Remove', () => this.#remove(), { icon: 'remove' })
            : buttonView('Fit', () => holder.nextFit(1), {
                icon: 'fit',
                disabled: !holder.fits.length,
              })
        }
        ${buttonView('Place', () => holder.confirm(), { icon: 'right', main: true, disabled: !trial || !this.#allows(trial) })}
      </div>
      ${pieceButtonsView({
        label: 'Pieces',
        color,
        offered: colors.length ? this.game.position.hand(color) : [],
        pressed: held ? [held.piece] : [],
        held,
        pick: (piece, event) => this.#pick(piece, event),
        down,
      })}`;
  }
}
