/** Passes a link to this page on to somebody else, without passing on who the reader is. */
import { html } from 'lit';
import type { Host } from '../shell/host.js';
import { controlsView } from './controls.js';
import type { Notice } from './frame.js';
import type { Sheet } from './sheet.js';

export const SHARE_STRINGS = {
  copied: 'Copied, ready to paste.',
  notCopied: 'Select the text and copy it.',
};

/** Query parameters by which newsletters, adverts and social sites recognise a reader or a visit. */
const TRACKING_PREFIXES = 'utm_ mc_ ml_ ck_ pk_ mtm_ hsa_ _hs __hs vero_ oly_ gad_ _bhlid';
const TRACKING_NAMES = `fbclid gclid gclsrc dclid gbraid wbraid srsltid msclkid yclid ysclid twclid
  ttclid rdt_cid li_fat_id igshid igsh mibextid epik _ga _gl _kx _ke __s mkt_tok hsctatracking
  s_cid sc_cid wickedid _openstat ref_src ref_url jetpack_skip_subscription_popup`;

function isTracking(name: string): boolean {
  const plain = name.toLowerCase();
  return (
    TRACKING_NAMES.split(/\s+/).includes(plain) ||
    TRACKING_PREFIXES.split(' ').some((prefix) => plain.startsWith(prefix))
  );
}

/** Drops some parameters, and leaves the others spelt as they were, which `searchParams` does not. */
export function withoutParameters(address: string, isDropped: (name: string) => boolean): URL {
  const url = new URL(address);
  const pairs = url.search.slice(1).split('&');
  url.search = pairs.filter((pair) => pair && !isDropped(pair.split('=')[0])).join('&');
  return url;
}

/** An address without what tells of the reader's visit. */
export const untrackedAddress = (address: string): URL => withoutParameters(address, isTracking);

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
