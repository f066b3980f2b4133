import { attributeOf, DEFAULTS, type SettingName, type Settings } from '../../markup/settings.js';
import type { Mode } from './mode.js';

/** A writer who sets one of these expects to see something, which only some modes can do. */
const MODE_SPECIFIC: readonly SettingName[] = [
  'computer',
  'seat',
  'date',
  'kind',
  'startDate',
  'every',
  'solution',
  'step',
  'autoplay',
  'loop',
  'crop',
  'marks',
  'trial',
  'live',
  'done',
];

const EXERCISE_WORDS = ['wrong', 'praise', 'retry'] as const;

/** What has no effect on a board that is shown all the same. */
export function warningsFor(mode: Mode, settings: Settings): string[] {
  const ignored = MODE_SPECIFIC.filter(
    (name) => String(settings[name]) !== String(DEFAULTS[name]) && !mode.heeds.includes(name),
  );
  const exerciseWords = settings.done ? [] : EXERCISE_WORDS.filter((name) => settings[name]);
  return [
    ...exerciseWords.map((name) => `${name} has no effect without done.`),
    ...ignored.map((name) => `${attributeOf(name)} has no effect on this ${settings.mode} board.`),
    ...mode.warnings,
  ];
}
