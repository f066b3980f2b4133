/** What lessons and packs share: a list of items in chapters, one of which is open. */
import { html, type TemplateResult } from 'lit';
import { targetNamed } from '../element/shell/focus.js';
import { memo } from '../element/shell/memo.js';
import type { Attributes } from '../embed/link.js';
import { buttonView, cardView, Form, iconButtonView, type Message, textView } from './controls.js';
import { Outline, type OutlineBlock } from './outline.js';
import { thumbnailView } from './preview.js';
import { Section } from './section.js';
import { type Changes, only } from './value.js';

/** `at` is the number of the open item, counted from 1, and is empty while the list is shown. */
export abstract class OutlineSection extends Section {
  protected abstract readonly noun: 'step' | 'puzzle';
  readonly #outlineOf = memo((text: string) => new Outline(text, this.noun));

  /** The fields of the item that Add puts after `before`. */
  protected abstract newItem(before?: OutlineBlock): Changes;
  /** What the list says under an item's title. */
  protected abstract statusOf(item: OutlineBlock): Message;
  protected abstract itemView(item: OutlineBlock, form: Form): TemplateResult;
  /** What stands above the list, and under it. */
  protected abstract overview(list: TemplateResult): TemplateResult;

  protected get outline(): Outline {
    return this.#outlineOf(this.value.position ?? '');
  }

  protected write(position: string, field?: string): void {
    this.desk.change({ position }, field);
  }

  /** What an item takes from the attributes around it. */
  protected get inherited(): Attributes {
    return {};
  }

  protected override render(): TemplateResult {
    const { outline } = this;
    const number = Math.min(Number(this.at), outline.items.length);
    const item = outline.items[number - 1];
    if (!item) return this.overview(this.#listView());
    const form = new Form({ ...this.inherited, ...item.fields }, (changes, field) =>
      this.write(outline.changing(item, changes), field),
    );
    const copy = () => {
      this.write(outline.adding(item, item.body));
      this.#open(number + 1);
    };
    return html`<div class="stack close">
      ${this.#navigationView(item, number)} ${this.itemView(item, form)}
      <div>${buttonView(`Copy this ${this.noun}`, copy, { icon: 'copy' })}</div>
    </div>`;
  }

  #open(number: number): void {
    this.tool = '';
    this.desk.goTo(String(number));
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  /** The list opens at the item that was left, which in a year of puzzles is far down. */
  #close(number: number): void {
    this.desk.goTo('');
    this.#focusOnceDrawn(`card ${number}`);
  }

  #focusOnceDrawn(name: string): void {
    requestAnimationFrame(() => targetNamed(this, name)?.focus());
  }

  #add(after: OutlineBlock): void {
    const { outline } = this;
    const earlier = outline.blocks
      .slice(0, outline.blocks.indexOf(after) + 1)
      .filter(({ kind }) => kind === 'item');
    this.write(outline.adding(after, { [this.noun]: '', ...this.newItem(earlier.at(-1)) }));
    this.#open(earlier.length + 1);
  }

  #navigationView(item: OutlineBlock, number: number): TemplateResult {
    const { noun } = this;
    const { length } = this.outline.items;
    const arrow = (label: string, icon: 'back' | 'forward', to: number) =>
      iconButtonView(label, icon, () => this.#open(to), { disabled: to < 1 || to > length });
    return html`<div class="row steps">
      ${buttonView(`All ${noun}s`, () => this.#close(number), { icon: 'list' })}
      <span class="grow"></span>
      ${arrow(`Previous ${noun}`, 'back', number - 1)}
      <b role="status">${number} of ${length}</b>
      ${arrow(`Next ${noun}`, 'forward', number + 1)}
      ${iconButtonView(`Add a ${noun} after this`, 'add', () => this.#add(item))}
    </div>`;
  }

  #listView(): TemplateResult {
    const { outline, noun } = this;
    const { blocks, items } = outline;
    const last = blocks[blocks.length - 1];
    const addChapter = () => this.write(outline.adding(last, { chapter: '' }));
    return html`<ol class="list">
        ${blocks.slice(1).map((block, index) => this.#rowView(block, index + 1, items))}
      </ol>
      <div class="row">
        ${buttonView(`Add a ${noun}`, () => this.#add(last), { icon: 'add', main: true })}
        ${buttonView('Add a chapter', addChapter, { icon: 'add' })}
      </div>`;
  }

  #rowView(block: OutlineBlock, index: number, items: readonly OutlineBlock[]): TemplateResult {
    const { outline, noun } = this;
    const { blocks } = outline;
    const isItem = block.kind === 'item';
    const number = items.indexOf(block) + 1;
    const name = isItem ? `${noun} ${number}` : 'the chapter';
    const move = (direction: 'up' | 'down', to: number) => {
      this.write(outline.swapping(block, blocks[to]));
      // The focus goes with the row, so that the same key moves it again.
      this.#focusOnceDrawn(`${direction} ${to}`);
    };
    const arrow = (direction: 'up' | 'down', to: number) =>
      iconButtonView(`Move ${name} ${direction}`, direction, () => move(direction, to), {
        name: `${direction} ${index}`,
        disabled: !to || to === blocks.length,
      });
    const remove = () => {
      this.write(outline.removing(block));
      this.desk.say(`Removed ${name}. Undo brings it back.`);
    };
    const rename = (chapter: string) =>
      this.write(outline.changing(block, { chapter }), `chapter ${index}`);
    return html`<li>
      ${isItem ? this.#cardView(block, number) : html`<div class="grow">${textView('Chapter', block.fields.chapter, rename)}</div>`}
      ${arrow('up', index - 1)} ${arrow('down', index + 1)}
      ${iconButtonView(`Remove ${name}`, 'remove', remove, { disabled: isItem && items.length === 1 })}
    </li>`;
  }

  #cardView(item: OutlineBlock, number: number): TemplateResult {
    const fields = { ...this.inherited, ...item.fields };
    const board = { mode: 'diagram', ...only(fields, ['position', 'variant']) };
    const picture = thumbnailView({ ...board, ...only(fields, ['moves']) }, board);
    const title = `${number}. ${fields[this.noun] || 'Untitled'}`;
    const { text: detail, tone } = this.statusOf(item);
    return cardView({ picture, title, detail, tone, name: `card ${number}` }, () =>
      this.#open(number),
    );
  }
}
