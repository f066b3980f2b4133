import { STATIC_PHRASES } from '../draw/panels.js';
import type { Phrase } from '../locales/registry.js';
import { LIVE_DIAGRAM_STRINGS } from './diagram/live.js';
import { DIAGRAM_STRINGS } from './diagram/view.js';
import { LESSON_STRINGS } from './lesson/strings.js';
import { CHOOSER_STRINGS } from './play/chooser.js';
import { FRIEND_STRINGS } from './play/friend/strings.js';
import { PLAY_STRINGS } from './play/strings.js';
import { REASON_STRINGS } from './puzzle/reasons/strings.js';
import { RESULT_STRINGS } from './puzzle/results/strings.js';
import { REPLAY_STRINGS } from './replay/strings.js';
import { REVIEW_STRINGS } from './review/strings.js';
import { STORAGE_STRINGS } from './storage/alert.js';
import { BY_EAR_STRINGS } from './surface/by-ear.js';

/** Every string that a reader sees or hears. A page loads only those of the features that it uses. */
export const ENGLISH = {
  ...PLAY_STRINGS,
  ...BY_EAR_STRINGS,
  ...CHOOSER_STRINGS,
  ...FRIEND_STRINGS,
  ...REASON_STRINGS,
  ...RESULT_STRINGS,
  ...STATIC_PHRASES,
  ...DIAGRAM_STRINGS,
  ...LIVE_DIAGRAM_STRINGS,
  ...REPLAY_STRINGS,
  ...REVIEW_STRINGS,
  ...LESSON_STRINGS,
  ...STORAGE_STRINGS,
} satisfies Record<string, Phrase>;

/** The table of strings. A phrase is a text with `{placeholders}`, its plural forms, or a function. */
export type Strings = Record<keyof typeof ENGLISH, Phrase>;
