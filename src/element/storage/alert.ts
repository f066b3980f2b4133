import { html, nothing, type TemplateResult } from 'lit';
import type { Host } from '../shell/host.js';
import { action, buttonView } from '../ui/controls.js';
import { download } from '../ui/download.js';
import type { Sheet } from '../ui/sheet.js';
import type { Store } from './store.js';
import { STORAGE_STRINGS } from './strings.js';

const MESSAGES = {
  blocked: 'storageBlocked',
  full: 'storageFull',
  unreadable: 'storageUnreadable',
} as const;

/** Says that progress cannot be kept, and offers a fresh start where that would help. */
export function storageAlert(host: Host, store: Store, sheet: Sheet): TemplateResult | undefined {
  const { problem } = store;
  if (!problem) return undefined;
  const words = host.wordsFor(STORAGE_STRINGS);
  const startAfresh = action(words, 'startAfresh', () => {
    store.startAfresh((backup) =>
      download(host, 'blokus-progress.json', 'application/json', backup),
    );
    host.requestUpdate();
  });
  const question = words(problem === 'full' ? 'askHandOver' : 'askSetAside');
  const wouldHelp = Object.keys(store.contents).length > 0;
  return html`<p class="alert bad" role="alert">
    <span .textContent=${words(MESSAGES[problem])}></span>
    ${wouldHelp ? buttonView({ ...startAfresh, run: () => sheet.ask(question, startAfresh) }) : nothing}
  </p>`;
}
