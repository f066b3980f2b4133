/** Passes a link to this page on to somebody else, without passing on who the reader is. */
import { html } from 'lit';
import type { Host } from '../shell/host.js';
import { isTracking, withoutParameters } from './address.js';
import { controlsView } from './controls.js';
import type { Notice } from './frame.js';
import type { Sheet } from './sheet.js';

export const SHARE_STRINGS = {
  copied: 'Copied, ready to paste.',
  notCopied: 'Select the text and copy it.',
};

/**
 * The page's canonical address, or else the one that it was opened at, with no tracking parameters
 * and with those of `query`. The fragment stays, because a page may keep the board's attributes in it.
 */
export function shareableAddress(query: Record<string, string> = {}): URL {
  const canonical = document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  const isUsable = canonical?.getAttribute('href')?.trim() && /^https?:\/\/\w/.test(canonical.href);
  const address = canonical && isUsable ? canonical.href : location.href;
  // `blokus` names the puzzle that the reader came by, which need not be what they share.
  const url = withoutParameters(
    address,
    (name) => isTracking(name) || name === 'blokus' || name in query,
  );
  url.search = [url.search, String(new URLSearchParams(query))].filter(Boolean).join('&');
  return Object.assign(url, { hash: location.hash, username: '', password: '' });
}

/** Whether the device's share sheet opened. A frame may not be allowed to use it. */
async function offeredInSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The reader closed it, or it is still open from their last tap.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name);
  }
}

/** Where the reader is told what became of the text. A `Surface` is one. */
interface Messenger {
  readonly host: Host;
  readonly sheet: Sheet;
  say(text: string, tone?: Notice['tone']): void;
}

/** Uses the share sheet, or else the clipboard, or else shows the text to be copied by hand. */
export async function share(messenger: Messenger, label: string, text: string): Promise<void> {
  const { host, sheet } = messenger;
  const words = host.wordsFor(SHARE_STRINGS);
  if (await offeredInSheet(text)) return;
  try {
    await navigator.clipboard.writeText(text);
    messenger.say(words('copied'), 'good');
  } catch {
    messenger.say(words('notCopied'));
    const style =
      'overflow-wrap:anywhere;white-space:pre-line;-webkit-user-select:all;user-select:all';
    sheet.show(
      label,
      () =>
        html`<p class="share-text" .style=${style} .textContent=${text}></p>
          ${controlsView([sheet.closeAction])}`,
    );
  }
}
