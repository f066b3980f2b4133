/** The script of editor.html, which ties the editor to the page's address and history. */
import type { BlokusEditor } from './index.js';

const editor = document.querySelector('blokus-editor') as BlokusEditor;
if (location.protocol.startsWith('http')) editor.site = './';

/** A link opens as a new draft. It then leaves the address, or a reload would open it again. */
function follow(): void {
  const { hash, pathname, search } = location;
  editor.draftId = history.state;
  if (!hash.includes('=')) return;
  void editor.open(hash);
  history.replaceState(editor.draftId, '', pathname + search);
}

addEventListener('popstate', follow);
editor.addEventListener('draftshown', () => {
  if (editor.draftId !== history.state) history.pushState(editor.draftId, '');
});
follow();

// Shortcuts and pasting work before anything has been pressed.
editor.focus({ preventScroll: true });
