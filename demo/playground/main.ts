import type { BlokusBoard, BlokusEventMap } from '../../src/element/index.js';
import type { Attributes } from '../../src/embed/link.js';
import { CONTROLS } from '../../src/markup/settings.js';
import { embedCode } from '../../src/editor/code.js';
import { find, messageOf, setAttributes } from '../common/dom.js';
import { fillForm, readForm } from '../common/form.js';
import { recall, remember } from '../common/remembered.js';
import { attributesOfFile } from './file.js';
import { wouldLeaveGame } from './leaving.js';

const SETTINGS_KEY = 'blokus-playground-settings';
const MOST_LOGGED = 200;

const OWN_ATTRIBUTES = {
  'storage-key': 'blokus-playground',
  // Here the form chooses the opponent.
  controls: CONTROLS.filter((name) => name !== 'opponent').join(' '),
};

const EVENTS = 'ready beforemove move score illegalmove pass gameover solve square step loaderror';

const board = find<BlokusBoard>('blokus-board');
const form = find<HTMLFormElement>('form');
const picker = find<HTMLInputElement>('#file');
const notice = find('#notice');

let applied: Attributes = {};

function apply(attributes: Attributes): void {
  applied = attributes;
  fillForm(form, attributes);
  setAttributes(board, { ...OWN_ATTRIBUTES, ...attributes });
  find('#code').textContent = embedCode(attributes);
}

/** Returns whether the change was made. */
function change(next: Attributes): boolean {
  if (
    wouldLeaveGame(board, applied, next) &&
    !confirm('This starts another game. Leave the one on the board?')
  ) {
    fillForm(form, applied);
    return false;
  }
  apply(next);
  const isKept = remember(SETTINGS_KEY, String(new URLSearchParams(next)));
  notice.textContent = isKept ? '' : 'The browser could not store this, so a reload will lose it.';
  return true;
}

const applyStored = () => apply(Object.fromEntries(new URLSearchParams(recall(SETTINGS_KEY))));

function log({ type, detail }: BlokusEventMap[keyof BlokusEventMap]): void {
  const entry = document.createElement('li');
  entry.textContent = `${type} ${JSON.stringify(detail)}`;
  const list = find('#log');
  list.prepend(entry);
  list.children[MOST_LOGGED]?.remove();
}

for (const type of EVENTS.split(' ')) board.addEventListener(type as keyof BlokusEventMap, log);

form.addEventListener('submit', (event) => event.preventDefault());
form.addEventListener('change', ({ target }) => target === picker || change(readForm(form)));

picker.addEventListener('change', async () => {
  const file = picker.files?.[0];
  // Emptied, so that choosing the same file again is a change too.
  picker.value = '';
  try {
    if (!file || !change(await attributesOfFile(file, applied))) return;
    // On a phone the board is far above the form.
    board.scrollIntoView({ block: 'start' });
  } catch (error) {
    notice.textContent = messageOf(error);
  }
});

// Tabs share the settings, as they share the game, so that none writes back older ones.
addEventListener('storage', ({ key }) => key === SETTINGS_KEY && applyStored());
addEventListener('pageshow', ({ persisted }) => persisted && applyStored());
applyStored();
