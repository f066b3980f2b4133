/** What a puzzle board takes from its attributes. A generated puzzle has no text, so that is all. */
import { parseOverlays } from '../draw/marks.js';
import { type Describe, type Described, notesOnUnused } from './board.js';
import type { Control, SettingName, Settings } from './settings.js';

/** The settings say which puzzle is to be generated. */
export interface GeneratedBoard extends Described {
  readonly kind: 'daily' | 'random';
}

type BoardKind = GeneratedBoard['kind'] | 'puzzle' | 'pack';

export const describeGenerated =
  (kind: GeneratedBoard['kind']): Describe<GeneratedBoard> =>
  (settings) => ({ kind, ...presentationOf(kind, settings) });

const CONTROLS_OF_ALL: readonly Control[] = [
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

/** The optional attributes that each kind uses, and the controls that it has beside those of all. */
const USED: Record<BoardKind, { attributes: SettingName[]; controls: Control[] }> = {
  puzzle: { attributes: ['solution'], controls: [] },
  pack: { attributes: ['step', 'date'], controls: ['steps', 'statistics'] },
  daily: {
    attributes: ['date', 'kind', 'startDate', 'every'],
    controls: ['day', 'difficulty', 'statistics'],
  },
  random: { attributes: ['kind'], controls: ['difficulty'] },
};

export function presentationOf(kind: BoardKind, settings: Settings): Described {
  // This refuses a bad `show`, from which the reader's aids would be set.
  parseOverlays(settings.show);
  const { attributes, controls } = USED[kind];
  const unusedControls = (settings.controls ?? [])
    .filter((control) => ![...CONTROLS_OF_ALL, ...controls].includes(control))
    .map((control) => `controls: ${control} has no effect on this puzzle board.`);
  const { caption, names } = settings;
  return { caption, names, notes: [...notesOnUnused(settings, attributes), ...unusedControls] };
}
