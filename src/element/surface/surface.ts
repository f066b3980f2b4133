import { shows } from '../../draw/figure.js';
import { turnsFor } from '../../draw/orientation.js';
import { about, describeGains, describeTrial, sentences } from '../../draw/phrases.js';
import { judge } from '../../draw/trial.js';
import { type Bounds, type Cell, cellAt, isWithin, squareOf } from '../../engine/cells.js';
import type { Reason } from '../../engine/check.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { legalPlacements, openCorners } from '../../engine/legal.js';
import type { Placement } from '../../engine/move.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import type { Notice } from '../ui/frame.js';
import type { Twist } from '../ui/motion.js';
import { Sheet } from '../ui/sheet.js';
import { type Held, heldCells } from './held.js';
import { type Area, Holder } from './holder.js';
import { Pointer } from './pointer.js';
import type { Intents, JudgedTrial, Scene } from './scene.js';
import { SURFACE_STRINGS, type SurfaceWords } from './strings.js';

/** A board, a tray and the held piece. It shows a scene, sends intents, and knows no mode. */
export class Surface {
  readonly holder: Holder;
  readonly pointer: Pointer;
  readonly sheet: Sheet;
  readonly #drawn: {
    notice?: Notice;
    /** After a refusal, each wrong place gets its reason and the usable corners are marked. */
    isCoaching: boolean;
    browsed?: string;
  };
  /** The reader's move, while the mode is being asked to make it. */
  submitted?: string;

  readonly #placements = memo(({ position, rules }: Game, color: Color) =>
    legalPlacements(position, color, rules),
  );
  readonly #corners = memo(({ position, rules }: Game, color: Color, region: Bounds) =>
    openCorners(position, color, rules).filter((cell) => isWithin(region, cell)),
  );
  readonly #trial = memo(({ game, color, overlays }: Scene['figure'], held?: Held) =>
    held?.at === undefined
      ? undefined
      : judge(game, color, heldCells(held), shows(overlays, 'gains')),
  );

  constructor(
    readonly host: Host,
    readonly scene: () => Scene,
    readonly intents: Intents,
  ) {
    this.#drawn = host.state({ isCoaching: false });
    this.holder = new Holder(this.#area());
    this.pointer = new Pointer(this.holder, () => scene().figure.region);
    this.sheet = new Sheet(host);
  }

  get words(): SurfaceWords {
    return this.host.wordsFor(SURFACE_STRINGS);
  }

  /** Where the pieces in the tray can go. */
  get placements(): readonly Placement[] {
    const { figure, offer } = this.scene();
    return offer?.placements ?? this.#placements(figure.game, figure.color);
  }

  /** The open corners of the tray's colour, as far as they are shown. */
  get corners(): readonly Cell[] {
    const { game, color, region } = this.scene().figure;
    return this.#corners(game, color, region);
  }

  /** The verdict on the held piece, if it lies on the board. */
  get trial(): JudgedTrial | undefined {
    const { figure, offer } = this.scene();
    const trial = this.#trial(figure, this.holder.held);
    return trial && offer ? offer.judge(trial) : trial;
  }

  get isCoaching(): boolean {
    return this.#drawn.isCoaching;
  }

  /** The key of the piece in the tray that last had the focus, and so is its tab stop. */
  get browsed(): string | undefined {
    return this.#drawn.browsed;
  }

  browse(key: string): void {
    this.#drawn.browsed = key;
  }

  /** Shows and speaks a message. One with no tone is about the piece as it lies, and goes with it. */
  say(text: string, tone?: Notice['tone'], lang?: string): void {
    this.#drawn.notice = { text, tone, lang };
    this.host.announce(text);
  }

  /** Tells a screen reader what a sighted reader sees in the preview. */
  sayWhere(): void {
    const { trial } = this;
    if (!trial) return;
    const squares = trial.cells.map(squareOf).join(' ');
    const verdict = trial.provisional?.text ?? describeTrial(this.words, trial);
    this.host.announce(sentences(`${squares}.`, verdict));
  }

  refuse(color: Color, reason: Reason): void {
    this.#drawn.isCoaching = true;
    this.say(this.#explain(color, reason), 'bad');
  }

  /** Forgets what was said, and leaves the piece in hand. */
  clearNotice(): void {
    this.#drawn.notice = undefined;
  }

  /** Empties the hand, and forgets all that was about it. */
  clear(): void {
    this.#drawn.isCoaching = false;
    this.#drawn.browsed = undefined;
    this.holder.putBack();
    this.clearNotice();
    // The mode has changed its game, which is no state of the surface's.
    this.host.requestUpdate();
  }

  /** What stands above the board. `idle` is for an empty hand and no news. */
  noticeOr(idle?: Notice): Notice {
    const { words, trial, holder } = this;
    const { figure, access } = this.scene();
    const notice = this.#drawn.notice;
    if (trial?.gains && (!notice || notice.tone === 'news')) {
      return { text: describeGains(words, trial.gains) };
    }
    if (notice) return notice;
    if (figure.trial) return { text: describeTrial(words, figure.trial) };
    // An open sheet covers the tray.
    if (!holder.held) return idle ?? { text: this.sheet.isOpen ? '' : words('pickFirst') };
    if (access === 'hold') return { text: words('handsOff') };
    const { isFinger } = this.pointer;
    if (!trial) return { text: words(isFinger ? 'thenTap' : 'thenPoint') };
    if (trial.provisional) return { text: trial.provisional.text };
    const count = access === 'place' && holder.ways?.fits.length;
    if (count) return { text: words('chooseWay', { count }) };
    if (!trial.refusal) return { text: words(access === 'place' ? 'thenPlace' : 'notYourTurn') };
    if (!this.#drawn.isCoaching) return { text: words(isFinger ? 'notHereByTouch' : 'notHere') };
    return { text: this.#explain(trial.color, trial.refusal.reason), tone: 'bad' };
  }

  #explain(color: Color, reason: Reason): string {
    const missesCorners = reason === 'touches-side' || reason === 'no-corner';
    return sentences(about(this.words, reason, color), missesCorners && this.scene().cornerTip);
  }

  #heldChanged(): void {
    const tone = this.#drawn.notice?.tone;
    if (!tone || tone === 'bad') this.#drawn.notice = undefined;
    this.host.requestUpdate();
    this.intents.hold?.(this.holder.held);
  }

  #reoriented(twist: Twist, looksSame: boolean): void {
    const remark = looksSame ? this.words(twist === 'flip' ? 'sameFlipped' : 'sameTurned') : '';
    if (remark) this.say(remark);
    this.intents.reoriented?.(remark);
  }

  #area(): Area {
    const { scene, intents, host } = this;
    const placements = () => this.placements;
    const corners = () => this.corners;
    return {
      get region() {
        return scene().figure.region;
      },
      get placements() {
        return placements();
      },
      get mayHover() {
        return scene().access === 'place' || scene().access === 'try';
      },
      get corners() {
        return corners();
      },
      get home() {
        return corners()[0] ?? cellAt(this.region.left, this.region.top);
      },
      get turns() {
        return turnsFor(scene().figure.game, host.settings.orientation);
      },
      submit: (move, wasDropped) => {
        this.submitted = move;
        const isMade = intents.place(move);
        this.submitted = undefined;
        // Moving the focus lays the page out twice, and a mouse has no need of it in the tray.
        if (isMade) host.focus('result', 'main', ...(wasDropped ? [] : ['tray']));
      },
      press(cell) {
        if (isWithin(scene().figure.region, cell)) intents.press?.(cell);
      },
      heldChanged: () => this.#heldChanged(),
      reoriented: (twist, looksSame) => this.#reoriented(twist, looksSame),
    };
  }
}
