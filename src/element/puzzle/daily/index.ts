/** The daily puzzle has an entry of its own, so that its readers wait for no other kind of puzzle. */
import { describeGenerated } from '../../../markup/puzzle-attributes.js';
import type { Settings } from '../../../markup/settings.js';
import '../../define.js';
import { registerMode } from '../../shell/mode.js';
import { DAILY_KEY, Store } from '../../storage/store.js';
import { LATER } from '../solving/mode.js';
import { DailyMode } from './mode.js';

registerMode('daily', {
  // eslint-disable-next-line require-yield -- There is no text to take time over.
  *read() {
    return describeGenerated('daily');
  },
  needs: (settings) => (!LATER.isLoaded && hasOldDailies(settings) ? [LATER] : []),
  create: (host) => new DailyMode(host),
});

/** Those of format 1 must be migrated before the daily puzzle opens. */
const hasOldDailies = ({ storageKey }: Settings): boolean =>
  Object.keys(new Store(storageKey || DAILY_KEY).main.entries).some((id) =>
    id.startsWith('daily '),
  );
