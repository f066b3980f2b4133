import { DIAGRAM } from './diagram.js';
import { GAME } from './game/section.js';
import { LESSON } from './lesson/section.js';
import { PLAY } from './play.js';
import { DAILY } from './puzzle/daily.js';
import { PACK, PUZZLE } from './puzzle/section.js';
import type { DocumentKind } from './section.js';
import type { KindName } from './value.js';

/** All that the editor can make, in the order in which it offers them. */
export const DOCUMENT_KINDS: Readonly<Record<KindName, DocumentKind>> = {
  diagram: DIAGRAM,
  puzzle: PUZZLE,
  game: GAME,
  lesson: LESSON,
  pack: PACK,
  play: PLAY,
  daily: DAILY,
};
