import { css, type CSSResult, html, type TemplateResult } from 'lit';
import { sentences } from '../../../draw/phrases.js';
import type { Game } from '../../../engine/game.js';
import { focusTarget } from '../../shell/focus.js';
import type { Host } from '../../shell/host.js';
import { Job } from '../../shell/job.js';
import type { Additions } from '../../shell/mode.js';
import { Part } from '../../shell/part.js';
import { storageAlert } from '../../storage/alert.js';
import { Slot, type Store } from '../../storage/store.js';
import { SURFACE_STYLES } from '../../surface/styles.js';
import { type SurfaceParts, surfaceView } from '../../surface/view.js';
import type { BoardOptions } from '../../ui/board.js';
import { action } from '../../ui/controls.js';
import { type Notice, titleView } from '../../ui/frame.js';
import type { Tutor } from '../reasons/tutor.js';
import type { EndingAdditions } from '../results/ending.js';
import { PUZZLE_STRINGS } from '../strings.js';
import { clockText } from './clock.js';
import { isBlank, piecesLeft } from './draft.js';
import { type PuzzleOptions, Session } from './session.js';

/** It is fetched once a puzzle is begun, so that it is there for a hint or the result. */
export const LATER = new Part(() => import('../later.js'));

const headerStyles = css`
  @container (max-width: 48em) {
    .own-title:not(:only-child) {
      font-size: 0.8em;
      line-height: 1.1;
    }
  }
  .pack-text {
    flex-basis: 100%;
    font-size: 0.875em;
  }
  @media screen and (max-height: 22em) {
    .pack-text {
      font-size: 0.75em;
    }
  }
  .chooser select {
    flex: 1 1 5em;
    width: 0;
  }
`;

export const puzzleStyles = (): readonly CSSResult[] => [
  ...SURFACE_STYLES,
  headerStyles,
  ...(LATER.isLoaded ? LATER.module.LATER_STYLES : []),
];

/** What a series or a pack adds to the view of one of its puzzles. */
export interface PuzzleAdditions extends Additions {
  /** Introduces the puzzle. */
  readonly intro?: Notice;
  /** Asked for only once the puzzle has ended, and the `LATER` part has loaded. */
  readonly ending?: () => EndingAdditions;
}

/** The writer's caption, or else the plain title of a puzzle. */
export function puzzleTitleView(host: Host, caption = host.settings.caption): TemplateResult {
  return caption
    ? titleView(caption, host.pageLanguage)
    : titleView(host.wordsFor(PUZZLE_STRINGS)('puzzle'));
}

/** Place every piece. Nobody else moves, and any placement can be taken back. */
export class PuzzleMode extends Session {
  readonly #store: Store;
  readonly #timerSlot: Slot<{ isHidden: boolean }>;
  readonly #drawn: { tutor?: Tutor; hidesTimer: boolean };

  constructor(host: Host, start: Game, options: PuzzleOptions) {
    super(host, start, options);
    this.#store = options.store;
    this.#timerSlot = new Slot(options.store.main, 'timer');
    this.#drawn = host.state({ hidesTimer: !!this.#timerSlot.read(({ isHidden }) => isHidden) });
    // The tutor seeks the solution if none is given, and its part also holds the result's view.
    new Job(host, {
      input: () =>
        (!this.solution || this.phase !== 'untouched' || this.surface.sheet.isOpen) && [],
      run: () => this.#tutor(),
    });
  }

  protected get ownStyles(): readonly CSSResult[] {
    return puzzleStyles();
  }

  render(additions: PuzzleAdditions = {}): TemplateResult {
    const { host, surface, picture, editor } = this;
    const header = additions.header ?? puzzleTitleView(host);
    const board = {
      // The outline of the last move would look like part of a hint.
      ...(!this.hint?.drawing && editor.live.landing),
      wholeGame: true,
      faded: picture.faded,
      extra: picture.shapes,
    };
    return (
      this.#drawn.tutor?.walkThrough.view(header) ??
      surfaceView(surface, {
        header,
        alert: storageAlert(host, this.#store, surface.sheet),
        board,
        played: this.game,
        ...(this.hasEnded ? this.#endingParts(additions, board) : this.#solvingParts(additions)),
      })
    );
  }

  async #tutor(): Promise<Tutor> {
    const { Tutor } = await this.host.load(LATER);
    return (this.#drawn.tutor ??= new Tutor(this));
  }

  #endingParts({ ending, note, actions = [] }: PuzzleAdditions, board: BoardOptions): SurfaceParts {
    if (!LATER.isLoaded) {
      const result = html`<div class="result" tabindex="-1" ${focusTarget('result')}></div>`;
      return { result, idle: { text: '' }, actions: [] };
    }
    const given = ending?.() ?? {};
    const explain = async () => (await this.#tutor()).walkThrough.open();
    return {
      ...LATER.module.endingParts(this, given, board, explain),
      idle: { text: note?.() ?? '' },
      actions: [...actions, ...(given.onward ?? [])],
    };
  }

  #solvingParts({ actions = [], note, intro }: PuzzleAdditions): SurfaceParts {
    const { host, game, editor, surface, saved, isEditable, words } = this;
    const { history, draft } = editor;
    const { tutor, hidesTimer } = this.#drawn;
    const giveUp = action(words, 'giveUp', async () => (await this.#tutor()).giveUp());
    const askGiveUp = () => surface.sheet.ask(!saved.outcome && words('askGiveUp'), giveUp);
    const hintLabel = tutor?.hints.label ?? words('hint');
    const switchTimer = () =>
      this.#timerSlot.write({ isHidden: (this.#drawn.hidesTimer = !hidesTimer) });
    const time = hidesTimer ? '' : clockText(saved.clock.seconds);
    const headline = words('toPlace', { count: piecesLeft(game) });
    return {
      headline,
      standing: () => sentences(`${headline}.`, time && `${time}.`, this.#idleNotice(intro).text),
      aside: saved.outcome && isEditable ? `${words('practiceRun')} ${time}` : time,
      turn: surface.scene().figure.color,
      idle: this.#idleNotice(intro),
      busy: !this.solution || tutor?.hints.isSearching,
      actions: [
        host.offers('undo') &&
          action(words, 'undo', () => this.undo(), { disabled: !history.canUndo }),
        host.offers('undo') &&
          action(words, 'redo', () => this.redo(), { disabled: !history.canRedo }),
        host.offers('restart') &&
          action(words, 'restart', () => this.reset(), { disabled: isBlank(draft) }),
        host.offers('hint') &&
          action(words, 'hint', async () => (await this.#tutor()).hints.next(), {
            disabled: !isEditable,
            label: hintLabel,
            // A double tap must not spend the next part of a hint too.
            key: hintLabel,
          }),
      ],
      menu: () => ({
        switches: [
          ...this.aids.actions,
          action(words, 'showTimer', switchTimer, { pressed: !hidesTimer }),
        ],
        note: note?.(),
        actions: [
          host.offers('give-up') && { ...giveUp, run: askGiveUp, disabled: !isEditable },
          ...actions,
        ],
      }),
    };
  }

  #idleNotice(intro?: Notice): Notice {
    const { game, phase, picture, editor, mayPencil, words } = this;
    if (phase === 'revealing') return { text: words('revealed') };
    if (game.over) return { text: words('stuck') };
    if (!piecesLeft(picture.game)) return { text: words('allPencilled') };
    if (!game.lastMove && !editor.draft.pencilled.length)
      return intro ?? { text: words('puzzleGoal') };
    return { text: words(mayPencil ? 'mayLiftOrCross' : 'mayLift') };
  }
}
