import { html, type TemplateResult } from 'lit';
import { COLORS } from '../../engine/colors.js';
import type { Surround } from '../shell/mode.js';
import { storageAlert } from '../storage/alert.js';
import { type SurfaceParts, surfaceView } from '../surface/view.js';
import { action } from '../ui/controls.js';
import { titleView } from '../ui/frame.js';
import { clockText } from './clock.js';
import type { PuzzleMode } from './mode.js';
import { piecesLeft } from './pieces-left.js';
import { share, shareText } from './share.js';

export function puzzleView(mode: PuzzleMode, surround: Surround): TemplateResult {
  const { host, surface, words } = mode;
  const { caption } = host.settings;
  return surfaceView(surface, {
    header:
      surround.header ??
      titleView(caption || words('puzzle'), caption ? host.pageLanguage : undefined),
    alert: storageAlert(host, mode.options.store, surface.sheet),
    board: { ...mode.live.landing, wholeGame: true },
    aside: clockText(mode.clock.seconds),
    ...(mode.phase === 'finished' ? finishedParts : solvingParts)(mode, surround),
  });
}

const restartAction = (mode: PuzzleMode) =>
  mode.host.offers('restart') &&
  action(mode.words, 'restart', () => mode.reset(), { disabled: !mode.game.lastMove });

function solvingParts(mode: PuzzleMode, { actions = [], note }: Surround): SurfaceParts {
  const { game, host, words, history, surface } = mode;
  const isRevealing = mode.phase === 'revealing';
  const task = game.over ? 'stuck' : game.lastMove ? 'mayLift' : 'puzzleGoal';
  const giveUp = action(words, 'giveUp', () => mode.giveUp());
  const askGiveUp = { ...giveUp, run: () => surface.sheet.ask(words('askGiveUp'), giveUp) };
  return {
    headline: words('toPlace', { count: piecesLeft(game) }),
    turn: surface.scene().figure.color,
    idle: { text: words(isRevealing ? 'revealed' : task) },
    busy: mode.isBusy,
    actions: [
      host.offers('undo') &&
        action(words, 'undo', () => mode.undo(), { disabled: !history.canUndo }),
      host.offers('undo') &&
        action(words, 'redo', () => mode.redo(), { disabled: !history.canRedo }),
      restartAction(mode),
      host.offers('hint') &&
        action(words, 'hint', () => mode.hints.ask(), { disabled: isRevealing }),
    ],
    menu: () => ({
      switches: mode.aids.actions,
      note: note?.(),
      actions: [host.offers('give-up') && askGiveUp, ...actions],
    }),
  };
}

function finishedParts(mode: PuzzleMode, { actions = [], note }: Surround): SurfaceParts {
  const { host, words, outcome } = mode;
  const idle = { text: note?.() ?? '' };
  const buttons = [restartAction(mode), ...actions];
  if (outcome?.kind !== 'solved') {
    return { headline: words('revealed'), idle, result: resultView(''), actions: buttons };
  }
  const title = mode.options.title?.() ?? (host.settings.caption || words('puzzle'));
  const text = shareText(words, title, outcome);
  const copy = action(words, 'share', () => share(mode.surface, words, text), { main: true });
  return {
    headline: words('solved'),
    aside: clockText(outcome.seconds),
    idle,
    result: resultView(text),
    overlay: mode.live.landing.dropped ? confettiView() : undefined,
    actions: [host.offers('share') && copy, ...buttons],
  };
}

/** It takes the focus at the end, so that one more Enter does no harm. */
const resultView = (text: string) =>
  html`<p class="result share-text" tabindex="-1" .textContent=${text}></p>`;

function confettiView(): TemplateResult {
  const style = (index: number) =>
    `rotate:${index * 47}deg;--bb-far:${24 + ((index * 12) % 30)}cqmin;background:var(--bb-${COLORS[index % 4]})`;
  return html`<div class="confetti">
    ${Array.from({ length: 28 }, (_, index) => html`<i .style=${style(index)}></i>`)}
  </div>`;
}
