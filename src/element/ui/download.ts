import { html, render } from 'lit';
import type { Host } from '../shell/host.js';
import { action, controlsView } from './controls.js';
import { FRAME_STRINGS } from './strings.js';

/** The browser may still be reading a file when `click` returns. */
const KEEP_MS = 60_000;

/** Asks the browser to save a file. */
export function downloadFile(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/**
 * Hands the reader a text file. A sandboxed frame drops a download without a sign, and a frame
 * cannot tell whether it is sandboxed, so in any frame the text is also offered for copying.
 */
export function download(host: Host, name: string, type: string, text: string): void {
  downloadFile(name, new Blob([text], { type: `${type};charset=utf-8` }));
  const view = host.element.ownerDocument.defaultView;
  if (view !== view?.top) offerText(host, name, text);
}

/** The file's name is made of these words, as far as every system allows them. */
export function downloadRecord(host: Host, words: readonly string[], record: string): void {
  const parts = words.map(
    (each) =>
      each
        .slice(0, 40)
        .toLowerCase()
        .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [],
  );
  download(host, `${parts.flat().join('-')}.blksgf`, 'application/x-blokus-sgf', record);
}

function offerText(host: Host, name: string, text: string): void {
  const words = host.wordsFor(FRAME_STRINGS);
  const { ownerDocument: page, shadowRoot } = host.element;
  const dialog = page.createElement('dialog');
  const copy = () => {
    dialog.querySelector('textarea')?.select();
    // A frame may not use `navigator.clipboard` unless its page allows that.
    if (page.execCommand('copy')) show(words('textCopied', { name }));
  };
  const show = (message: string) =>
    render(
      html`<p role="status" .textContent=${message}></p>
        ${controlsView([
          action(words, 'copyText', copy, { main: true }),
          action(words, 'close', () => dialog.close()),
        ])}
        <textarea readonly dir="ltr" aria-label=${name} .value=${text}></textarea>`,
      dialog,
    );
  show(words('ifNotSaved', { name }));
  dialog.ariaLabel = name;
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  dialog.addEventListener('close', () => dialog.remove());
  shadowRoot?.querySelector('dialog')?.remove();
  shadowRoot?.append(dialog);
  dialog.showModal();
}
