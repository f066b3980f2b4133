/** What a writer does with the editor and sees of it, by real input. */
import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import '../../src/editor/index.js';
import { mouse, press, touch } from '../support/input.js';

const squeezed = (text = '') => text.replace(/\s+/g, ' ').trim();

afterEach(() => localStorage.clear());

/** Mounts an editor. `inputs` lists its value at each `input` event. */
export async function writerWith(value?, { storageKey = '', byTouch = false } = {}) {
  const page = await fixture('<div><blokus-editor></blokus-editor></div>');
  const editor = Object.assign(page.firstElementChild, { value, storageKey });
  const inputs = [];
  page.addEventListener('input', () => inputs.push(editor.value));
  const all = (selector) =>
    [...editor.shadowRoot.querySelectorAll(selector)].filter(
      (each) => each.getClientRects().length,
    );
  const settle = async () => (await editor.updateComplete, nextFrame());

  async function named(selector, name) {
    const nameOf = (each) =>
      squeezed(
        each.getAttribute('aria-label') ??
          (each.querySelector('b, span:not(:has(*))') ?? each).textContent,
      );
    const find = () => all(selector).find((each) => nameOf(each) === name);
    await waitUntil(find, `There is no "${name}".`, { timeout: 30_000 });
    return find();
  }

  function middleOf(element): [number, number] {
    const { top, bottom } = element.getBoundingClientRect();
    if (top < 60 || bottom > innerHeight - 100) element.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  async function hit(element) {
    await (byTouch ? touch.tap : mouse.click)(...middleOf(element));
    await settle();
  }

  const square = (name) => all(`.grid #${name}`)[0];
  const fieldOf = async (label) =>
    (await named('label', label)).querySelector('input, select, textarea');

  const writer = {
    editor,
    inputs,
    all,
    settle,
    fieldOf,
    middleOf: (name) => middleOf(square(name)),
    button: (name) => named('button', name),
    async press(...names) {
      for (const name of names) await hit(await named('button, summary', name));
    },
    async point(...squares) {
      for (const name of squares) await hit(square(name));
    },
    /** Puts a piece down as it lies in the tray, by its middle square. */
    async put(piece, at) {
      await writer.press(piece);
      await writer.point(at);
      if (byTouch) await writer.press('Place');
    },
    async drag(from, to) {
      const start = middleOf(square(from) ?? (await named('button', from)));
      const end = writer.middleOf(to);
      await (byTouch ? touch.start(...start) : mouse.move(...start).then(() => mouse.down()));
      await (byTouch ? touch : mouse).move(...end);
      await (byTouch ? touch.end() : mouse.up());
      await settle();
    },
    async keys(...keys) {
      for (const key of keys) await press(key);
      await settle();
    },
    async type(label, text) {
      await hit(await fieldOf(label));
      await writer.keys(...text);
    },
    /** The drivers cannot reach into a browser's own list of options or its calendar. */
    async choose(label, text) {
      const field = await fieldOf(label);
      const option = [...(field.options ?? [])].find((each) => squeezed(each.text) === text);
      field.value = field.options ? option.value : text;
      for (const type of ['input', 'change'])
        field.dispatchEvent(new Event(type, { bubbles: true, composed: type === 'input' }));
      await settle();
    },
    text: () => squeezed(editor.shadowRoot.querySelector('.root').innerText),
    async sees(text) {
      await waitUntil(() => writer.text().includes(text), '', { timeout: 40_000 }).catch(() =>
        expect(writer.text()).to.include(text),
      );
    },
    position: () => editor.value.position.trim().replaceAll('\n', '/'),
  };
  await settle();
  return writer;
}
