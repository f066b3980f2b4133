import type { Attributes } from '../../src/embed/link.js';
import { settingsOf } from '../../src/markup/settings.js';
import { makeSheet, type SheetOptions } from '../../src/publish/sheet/index.js';
import { today } from '../../src/puzzle/dates.js';
import { find, messageOf } from '../common/dom.js';
import { fillForm, readForm } from '../common/form.js';
import { recall, remember } from '../common/remembered.js';

const SETTINGS_KEY = 'blokus-worksheet';
const DEFAULTS = { source: 'daily', difficulty: 'easy', kind: 'mixed', paper: 'a4', lang: 'en' };

/** The sheet is as wide as its paper. This shrinks the preview, and leaves the print as it is. */
const SMALL_SCREENS = `<style>
  @media screen and (max-width: 820px) { html { zoom: 0.6 } }
  @media screen and (max-width: 490px) { html { zoom: 0.4 } }
</style>`;

const form = find<HTMLFormElement>('form');
const frame = find<HTMLIFrameElement>('#sheet');
const link = find<HTMLAnchorElement>('#download');
const paper = find('#paper').attachShadow({ mode: 'open' });
const progress = find('#progress');

let making: AbortController | undefined;

async function optionsOf({ source, pack = '', ...fields }: Attributes): Promise<SheetOptions> {
  const { title, lang, paper } = fields;
  const options = { title, lang, paper, settings: settingsOf(fields) };
  if (source === 'daily') return options;
  if (source === 'own') return { ...options, pack };
  const response = await fetch('starter-pack.txt');
  if (!response.ok) throw new Error(`The starter pack could not be loaded: ${response.status}.`);
  return { ...options, pack: await response.text() };
}

function show(sheet: string): void {
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([sheet], { type: 'text/html' }));
  frame.srcdoc = sheet + SMALL_SCREENS;
  find('#made').hidden = false;

  // A frame is printed as one box, cut off at its height, so the page has its own copy for paper.
  const { head, body } = new DOMParser().parseFromString(sheet, 'text/html');
  const style = head.querySelector('style')?.textContent ?? '';
  find('#page-size').textContent = /@page[^}]*}/.exec(style)?.[0] ?? '';
  paper.replaceChildren(...head.querySelectorAll('style'), body);
}

async function make(): Promise<void> {
  making?.abort();
  making = new AbortController();
  const { signal } = making;
  const say = (text: string) => {
    if (!signal.aborted) progress.textContent = text;
  };
  const fields = readForm(form);
  for (const label of form.querySelectorAll<HTMLElement>('[data-source]')) {
    label.hidden = label.dataset.source !== fields.source;
  }
  find('#made').hidden = true;
  if (fields.source === 'own' && !fields.pack) return say('Paste your puzzles above.');
  try {
    const onProgress = (done: number, total: number) => say(`Puzzle ${done + 1} of ${total}…`);
    const sheet = await makeSheet({ ...(await optionsOf(fields)), signal, onProgress });
    signal.throwIfAborted();
    show(sheet);
    say('The worksheet is ready.');
  } catch (error) {
    say(messageOf(error));
  }
}

const fieldsIn = (query?: string) => Object.fromEntries(new URLSearchParams(query));

/** This tab gets its whole form back after a reload, and a new visit gets each field's last value. */
function keep({ target }: Event): void {
  const { name, value } = target as HTMLInputElement;
  const fields = { ...fieldsIn(recall(SETTINGS_KEY)), [name]: value };
  remember(SETTINGS_KEY, String(new URLSearchParams(fields)));
  history.replaceState(readForm(form), '');
}

form.addEventListener('input', make);
form.addEventListener('input', keep);
form.addEventListener('submit', (event) => event.preventDefault());
find('#print').addEventListener('click', () => frame.contentWindow?.print());

fillForm(
  form,
  history.state ?? {
    ...DEFAULTS,
    ...fieldsIn(recall(SETTINGS_KEY)),
    date: today(),
    ...fieldsIn(location.search),
  },
);
void make();
