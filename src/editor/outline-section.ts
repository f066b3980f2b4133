/** What lessons and packs share: a list of items in chapters, one of which is open. */
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { focusTarget, targetNamed } from '../element/shell/focus.js';
import type { Attributes } from '../embed/link.js';
import { buttonView, Form, textView } from './controls.js';
import { Outline, type OutlineBlock } from './outline.js';
import { thumbnailView } from './preview.js';
import { Section } from './section.js';
import { type Order, Setup } from './setup/setup.js';
import { attempt, type Changes } from './value.js';

/** What is known of a step or a puzzle, in a few words. */
export interface ItemStatus {
  readonly text: string;
  readonly tone?: 'good' | 'bad';
}

/** `at` is the number of the open item, counted from 1, and is empty while the list is shown. */
export abstract class OutlineSection extends Section {
  protected abstract readonly noun: 'step' | 'puzzle';
  protected outline!: Outline;
  #outlined?: string;
  readonly #setups = new Map<string, Setup | Error>();

  /** The fields of the item that Add puts after `before`. */
  protected abstract newItem(before?: OutlineBlock): Changes;
  /** What the list says under an item's title. */
  protected abstract statusOf(item: OutlineBlock): ItemStatus;
  protected abstract itemView(item: OutlineBlock, form: Form): TemplateResult;
  /** What stands above the list, and under it. */
  protected abstract overview(list: TemplateResult): TemplateResult;

  protected write(position: string, field?: string): void {
    this.desk.change({ position }, field);
  }

  /** What an item takes from the attributes around it. */
  protected get inherited(): Attributes {
    return {};
  }

  /** An item's board, to look at only. The list asks for hundreds at each key, so they are kept. */
  protected setupOf({ fields }: OutlineBlock, order: Order): Setup | Error {
    const value = { ...this.inherited, ...fields };
    const key = JSON.stringify(value);
    const setup =
      this.#setups.get(key) ?? attempt(() => new Setup(new Form(value, () => {}), order));
    this.#setups.set(key, setup);
    return setup;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { position = '' } = this.value;
    if (position !== this.#outlined) this.outline = new Outline(position, this.noun);
    this.#outlined = position;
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
      this.write(outline.adding(item, item));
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
      buttonView(label, () => this.#open(to), {
        icon,
        iconOnly: true,
        disabled: to < 1 || to > length,
      });
    return html`<div class="row steps">
      ${buttonView(`All ${noun}s`, () => this.#close(number), { icon: 'list' })}
      <span class="grow"></span>
      ${arrow(`Previous ${noun}`, 'back', number - 1)}
      <b role="status">${number} of ${length}</b>
      ${arrow(`Next ${noun}`, 'forward', number + 1)}
      ${buttonView(`Add a ${noun} after this`, () => this.#add(item), { icon: 'add', iconOnly: true })}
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
      buttonView(`Move ${name} ${direction}`, () => move(direction, to), {
        name: `${direction} ${index}`,
        icon: direction,
        iconOnly: true,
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
      ${buttonView(`Remove ${name}`, remove, { icon: 'remove', iconOnly: true, disabled: isItem && items.length === 1 })}
    </li>`;
  }

  #cardView(item: OutlineBlock, number: number): TemplateResult {
    const {
      position = '',
      moves = '',
      variant = 'classic',
    } = { ...this.inherited, ...item.fields };
    const board = { mode: 'diagram', position, variant };
    const { text, tone } = this.statusOf(item);
    return html`<button
      type="button"
      class="card"
      ${focusTarget(`card ${number}`)}
      @click=${() => this.#open(number)}
    >
      ${thumbnailView({ ...board, moves }, board)}
      <span>
        <b>${number}. ${item.fields[this.noun] || 'Untitled'}</b>
        <small class=${tone ?? nothing}>${text}</small>
      </span>
    </button>`;
  }
}

/** It goes above the board, with the thing to do about it, so that it is in view while the writer works. */
export const statusView = ({ text, tone }: ItemStatus, action?: unknown): TemplateResult =>
  html`<div class="status">
    <p class=${tone ?? nothing} role="status">${text}</p>
    ${action}
  </div>`;
