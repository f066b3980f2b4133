import { render } from 'lit/html.js';
import { readFragment, writeFragment } from '../../src/embed/link.js';
import { find } from '../common/dom.js';
import { recall, remember } from '../common/remembered.js';
import { STARTERS } from '../starters.js';
import { boardOf, type Draft } from './draft.js';
import { Editor } from './editor.js';
import { Preview } from './preview.js';
import { TakeAway } from './take-away.js';
import { pageView } from './views/page.js';

const DRAFT_KEY = 'blokus-editor-draft';
/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY = 300;

function draftIn(fragment?: string): Draft {
  const linked = readFragment(fragment ?? '');
  return Object.keys(linked).length
    ? { mode: 'puzzle', ...linked }
    : { mode: 'puzzle', position: STARTERS[0].position };
}

const editor = new Editor(draftIn(location.hash || recall(DRAFT_KEY)), () => {
  takeAway.outdate();
  keepDraft();
  draw();
});
const preview = new Preview(() => queueMicrotask(draw));
const takeAway = new TakeAway(draw);
let addressTimer: ReturnType<typeof setTimeout> | undefined;

function draw(): void {
  preview.show(boardOf(editor.draft));
  render(pageView(editor, preview, takeAway), find('#editor'));
}

function keepDraft(): void {
  const fragment = `#${writeFragment(editor.draft)}`;
  remember(DRAFT_KEY, fragment);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, '', fragment), ADDRESS_DELAY);
}

addEventListener('hashchange', () => editor.open(draftIn(location.hash)));

addEventListener('keydown', (event) => {
  // A text field has its own undo, and so has the board that is being tried.
  const isTaken =
    event.target instanceof Element && event.target.matches('input,textarea,#preview');
  if (isTaken || !(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key !== 'z' && key !== 'y') return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) editor.redo();
  else editor.undo();
});

await customElements.whenDefined('blokus-board');
draw();
