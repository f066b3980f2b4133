import type { Control } from '../../markup/settings.js';
import type { Host } from '../shell/host.js';

const OF_EVERY_PUZZLE: readonly Control[] = [
  'undo',
  'restart',
  'hint',
  'give-up',
  'pencil',
  'explain',
  'share',
  'aids',
  'fullscreen',
];

/** For each listed control that is neither one of every puzzle nor among a mode's `own`. */
export const controlWarnings = (host: Host, ...own: Control[]): string[] =>
  (host.settings.controls ?? [])
    .filter((control) => ![...OF_EVERY_PUZZLE, ...own].includes(control))
    .map((control) => `controls: ${control} has no effect on this puzzle board.`);
