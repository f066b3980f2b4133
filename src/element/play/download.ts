import { inSlices } from '../../engine/slices.js';
import type { Played } from '../../sgf/played.js';
import type { SgfOptions } from '../../sgf/write.js';
import type { Host } from '../shell/host.js';
import { Part } from '../shell/part.js';
import { type Action, action } from '../ui/controls.js';
import { downloadRecord } from '../ui/download.js';
import { FRAME_STRINGS } from '../ui/strings.js';

const RECORD_WRITER = new Part(() => import('../../sgf/played.js'));

/** Hands the reader a game as a record, unless `controls` leaves that out. */
export function downloadAction(host: Host, played: Played, options: SgfOptions): Action | false {
  const run = async () => {
    const { writingPlayed } = await host.load(RECORD_WRITER);
    downloadRecord(host, await inSlices(writingPlayed(played, options)));
  };
  return host.offers('download') && action(host.wordsFor(FRAME_STRINGS), 'download', run);
}
