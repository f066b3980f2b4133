import { html, nothing, type TemplateResult } from 'lit';
import type { Host } from '../shell/host.js';
import { action, actionView } from '../ui/controls.js';
import { download } from '../ui/download.js';
import type { Sheet } from '../ui/sheet.js';
import type { Store } from './store.js';

export const STORAGE_STRINGS = {
  storageBlocked: 'Progress cannot be kept: this browser blocks storage here.',
  storageFull: 'Progress cannot be kept: storage is full.',
  storageUnreadable: 'Progress cannot be kept: what was stored cannot be read.',
  startAfresh: 'Start afresh',
  askSetAside: 'Set the old data aside, and keep progress from now on?',
  askHandOver: 'Download the old progress as a file, and clear it to make room?',
  askHasFile: 'Do you have the file {name}? Nothing is cleared until you say so.',
  hasFile: 'I have it: clear',
};

const MESSAGES = {
  blocked: 'storageBlocked',
  full: 'storageFull',
  unreadable: 'storageUnreadable',
} as const;

const FILE_NAME = 'blokus-progress.json';

export const downloadProgress = (host: Host, text: string): void =>
  download(host, FILE_NAME, 'application/json', text);

/** Says that progress cannot be kept, and offers a fresh start where that would help. */
export function storageAlert(host: Host, store: Store, sheet: Sheet): TemplateResult | undefined {
  const { problem } = store;
  if (!problem) return undefined;
  const words = host.wordsFor(STORAGE_STRINGS);

  // A browser may block a download without a sign, so only the reader can tell that it worked.
  const handOver = () => {
    downloadProgress(host, JSON.stringify(store.contents));
    const clear = action(words, 'hasFile', () => {
      sheet.close();
      store.clear();
    });
    sheet.tell(words('askHasFile', { name: FILE_NAME }), clear);
  };
  const startAfresh = action(words, 'startAfresh', () => {
    if (problem === 'full' || !store.setAside()) handOver();
  });
  const question = words(problem === 'full' ? 'askHandOver' : 'askSetAside');
  const wouldHelp = Object.keys(store.contents).length > 0;
  return html`<p class="alert bad" role="alert">
    <span .textContent=${words(MESSAGES[problem])}></span>
    ${wouldHelp ? actionView({ ...startAfresh, run: () => sheet.ask(question, startAfresh) }) : nothing}
  </p>`;
}
