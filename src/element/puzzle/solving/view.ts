import { html, type TemplateResult } from 'lit';
import { focusTarget } from '../../shell/focus.js';
import type { Surround } from '../../shell/mode.js';
import { storageAlert } from '../../storage/alert.js';
import { type SurfaceParts, surfaceView } from '../../surface/view.js';
import { type Actions, action } from '../../ui/controls.js';
import { type Notice, titleView } from '../../ui/frame.js';
import { ENDING } from '../parts.js';
import { clockText } from './clock.js';
import { isBlank, piecesLeft } from './draft.js';
import type { PuzzleMode } from './mode.js';

/** What a series or a pack adds to the view of one of its puzzles. */
export interface PuzzleSurround extends Surround {
  /** Introduces the puzzle. */
  readonly intro?: Notice;
  /** Where to go from a finished puzzle. `actions` are also offered before that, in the menu. */
  readonly onward?: () => Actions;
  /** Said under the result. */
  readonly outlook?: () => string;
  /** How the result is shared. */
  readonly sharing?: () => Sharing;
}

export interface Sharing {
  readonly title: string;
  /** What the link adds to the page's address. */
  readonly query?: Record<string, string>;
  readonly streak?: () => number;
  readonly isLate?: boolean;
}

export function puzzleView(mode: PuzzleMode, surround: PuzzleSurround): TemplateResult {
  const { host, surface, words, phase } = mode;
  const { picture } = mode.scenery;
  const { caption } = host.settings;
  const header =
    surround.header ??
    titleView(caption || words('puzzle'), caption ? host.pageLanguage : undefined);
  const hasEnded = phase === 'solved' || phase === 'revealed';
  return (
    mode.tutor?.walkThrough.view(header) ??
    surfaceView(surface, {
      header,
      alert: storageAlert(host, mode.options.store, surface.sheet),
      board: {
        // The outline of the last move would look like part of a hint.
        ...(!mode.tutor?.hints.drawing && mode.editor.live.landing),
        wholeGame: true,
        faded: picture.faded,
        extra: picture.shapes,
      },
      ...(hasEnded ? endingParts : solvingParts)(mode, surround),
    })
  );
}

const endingParts = (mode: PuzzleMode, surround: PuzzleSurround): SurfaceParts =>
  ENDING.isLoaded
    ? ENDING.module.endingParts(mode, surround)
    : {
        result: html`<div class="result" tabindex="-1" ${focusTarget('result')}></div>`,
        idle: { text: '' },
        actions: [],
      };

function idleNotice(mode: PuzzleMode, intro?: Notice): Notice {
  const { game, words, phase, scenery, editor } = mode;
  if (phase === 'revealing') return { text: words('revealed') };
  if (game.over) return { text: words('stuck') };
  if (!piecesLeft(scenery.picture.game)) return { text: words('allPencilled') };
  if (!game.lastMove && !editor.draft.pencilled.length)
    return intro ?? { text: words('puzzleGoal') };
  return { text: words(mode.mayPencil ? 'mayLiftOrCross' : 'mayLift') };
}

function solvingParts(
  mode: PuzzleMode,
  { actions = [], note, intro }: PuzzleSurround,
): SurfaceParts {
  const { game, host, words, editor, surface, ledger, isOpen } = mode;
  const { history, draft } = editor;
  const giveUp = action(words, 'giveUp', () => mode.ask((tutor) => tutor.giveUp()));
  const askGiveUp = () => surface.sheet.ask(!ledger.outcome && words('askGiveUp'), giveUp);
  const hintLabel = mode.tutor?.hints.label ?? words('hint');
  const time = clockText(ledger.clock.seconds);
  return {
    headline: words('toPlace', { count: piecesLeft(game) }),
    aside: ledger.outcome && isOpen ? `${words('practiceRun')} ${time}` : time,
    turn: surface.scene().figure.color,
    idle: idleNotice(mode, intro),
    busy: mode.solution.isSought || mode.tutor?.hints.isSearching,
    actions: [
      host.offers('undo') &&
        action(words, 'undo', () => mode.undo(), { disabled: !history.canUndo }),
      host.offers('undo') &&
        action(words, 'redo', () => mode.redo(), { disabled: !history.canRedo }),
      host.offers('restart') &&
        action(words, 'restart', () => mode.reset(), { disabled: isBlank(draft) }),
      host.offers('hint') &&
        action(words, 'hint', () => mode.ask((tutor) => tutor.hints.next()), {
          disabled: !isOpen,
          label: hintLabel,
          // A double tap must not spend the next part of a hint too.
          key: hintLabel,
        }),
    ],
    menu: () => ({
      switches: mode.aids.actions,
      note: note?.(),
      actions: [
        host.offers('give-up') && { ...giveUp, run: askGiveUp, disabled: !isOpen },
        ...actions,
      ],
    }),
  };
}
