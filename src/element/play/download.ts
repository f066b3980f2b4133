import { inSlices } from '../../engine/slices.js';
import type { SgfOptions, SgfSource } from '../../sgf/write.js';
import type { Host } from '../shell/host.js';
import { Part } from '../shell/part.js';
import { type Action, action } from '../ui/controls.js';
import { downloadRecord } from '../ui/download.js';
import { FRAME_STRINGS } from '../ui/strings.js';

const RECORD_WRITER = new Part(() => import('../../sgf/write.js'));

/** Hands the reader a game or a tree as a record, unless `controls` leaves that out. */
export function downloadAction(host: Host, source: SgfSource, options: SgfOptions): Action | false {
  const run = async () => {
    const { writingSgf } = await host.load(RECORD_WRITER);
    downloadRecord(host, await inSlices(writingSgf(source, options)));
  };
  return host.offers('download') && action(host.wordsFor(FRAME_STRINGS), 'download', run);
}
