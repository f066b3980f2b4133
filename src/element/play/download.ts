import { inSlices } from '../../engine/slices.js';
import { today } from '../../puzzle/dates.js';
import type { PlayedGame } from '../../sgf/played.js';
import type { Host } from '../shell/host.js';
import { Part } from '../shell/part.js';
import { type Action, action } from '../ui/controls.js';
import { downloadRecord } from '../ui/download.js';
import { FRAME_STRINGS } from '../ui/strings.js';

const RECORD_WRITER = new Part(() => import('../../sgf/played.js'));

/** Hands the reader a game as a record, unless `controls` leaves that out. */
export function downloadAction(
  host: Host,
  played: PlayedGame,
  options: { names?: readonly string[] },
): Action | false {
  const run = async () => {
    const { fileNameWords, writingPlayed } = await host.load(RECORD_WRITER);
    const words = [...fileNameWords(played, options.names), played.origin ? '' : today()];
    downloadRecord(host, words, await inSlices(writingPlayed(played, options)));
  };
  return host.offers('download') && action(host.wordsFor(FRAME_STRINGS), 'download', run);
}
