/** One puzzle, and a pack of them. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Attributes } from '../../embed/link.js';
import { unlessThrown } from '../../engine/errors.js';
import { addDays, daysBetween, readDate, today } from '../../puzzle/dates.js';
import {
  buttonView,
  foldView,
  Form,
  type Message,
  type Options,
  selectView,
  statusLineView,
  textView,
  wideView,
} from '../controls.js';
import { define } from '../define.js';
import { notationFold } from '../notation.js';
import { Outline, type OutlineBlock } from '../outline.js';
import { OutlineSection } from '../outline-section.js';
import { previewView } from '../preview.js';
import { columnsView, type DocumentKind, Section } from '../section.js';
import { Setup } from '../setup/setup.js';
import { type Changes, only } from '../value.js';
import { Bench } from './bench.js';
import { solutionConflicts } from './solution.js';
import { assess } from './verdict.js';

/** Room for three to six pieces, and one from which they can start. */
const FIRST_BOARD = [...Array(6).fill('........'), 'B.......', 'BB......'].join('\n');

class PuzzleSection extends Section {
  readonly #bench = new Bench(this);

  protected override render(): TemplateResult {
    const { form } = this;
    const work = this.#bench.workspace(form, form.text('caption', 'Title'));
    return this.workView(work, ['solution', 'controls']);
  }
}

const dateOf = ({ fields }: OutlineBlock) => unlessThrown(() => readDate(fields.date));

const DAY_NAMES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });

const INTERVALS: Options<string> = { 1: 'every day', 7: 'every week' };

class PackSection extends OutlineSection {
  static override properties = {
    firstDay: { state: true },
    interval: { state: true },
    day: { state: true },
  };

  protected readonly noun = 'puzzle';
  readonly #bench = new Bench(this);
  readonly #setups = new Map<string, Setup | Error>();
  /** For giving dates. */
  declare private firstDay?: string;
  declare private interval?: number;
  /** The day that is previewed. */
  declare private day?: string;

  /** A pack's rules are attributes, which go for all its puzzles. */
  protected override get inherited(): Attributes {
    return only(this.value, ['variant', 'corners']);
  }

  get #dates(): string[] {
    return this.outline.items.flatMap((item) => dateOf(item) ?? []).sort();
  }

  /** The days between the last two puzzles, or else a week. */
  get #usualGap(): number {
    const [before, last] = this.#dates.slice(-2);
    return (last && daysBetween(before, last)) || 7;
  }

  protected newItem(): Changes {
    const last = this.#dates.at(-1);
    return { date: last && addDays(last, this.#usualGap), position: FIRST_BOARD };
  }

  #dateFault(item: OutlineBlock): string | undefined {
    const date = dateOf(item);
    if (!date) return item.fields.date === undefined ? undefined : 'Its date is no real day';
    const twin = this.outline.items.findIndex(
      (other) => other !== item && other.fields.date === item.fields.date,
    );
    return twin < 0 ? undefined : `Puzzle ${twin + 1} has the same date`;
  }

  /** A puzzle's board, to look at only. The list asks for hundreds at each key, so they are kept. */
  #setupOf({ fields }: OutlineBlock): Setup | Error {
    const value = { ...this.inherited, ...fields };
    const key = JSON.stringify(value);
    const setup = this.#setups.get(key) ?? Setup.read(new Form(value, () => {}), 'puzzle');
    this.#setups.set(key, setup);
    return setup;
  }

  protected statusOf(item: OutlineBlock): Message {
    const setup = this.#setupOf(item);
    if (setup instanceof Error) return { text: setup.message, tone: 'bad' };
    const fault =
      this.#dateFault(item) ?? [...setup.conflicts, ...solutionConflicts(setup)][0]?.text;
    const status: Message = fault
      ? { text: fault, tone: 'bad' }
      : assess(setup, this.#bench.answers).status;
    const date = dateOf(item);
    return date
      ? { ...status, text: `${status.text} · ${DAY_NAMES.format(new Date(date))}` }
      : status;
  }

  protected itemView(item: OutlineBlock, form: Form): TemplateResult {
    const fault = this.#dateFault(item);
    const setDate = (date: string) => form.change({ date: date || undefined }, 'date');
    const fields = html`${form.text('puzzle', 'Title')}
    ${form.text('text', 'A word to the reader', { rows: 2 })}
    ${textView('Appears on', dateOf(item) ?? '', setDate, { type: 'date' })}
    ${fault ? statusLineView({ text: fault, tone: 'bad' }) : nothing}`;
    return this.workView(this.#bench.workspace(form, fields, { isInPack: true }), [], form);
  }

  #datesView(): TemplateResult {
    const { outline } = this;
    const { firstDay = this.#dates[0] ?? today(), interval = this.#usualGap === 1 ? 1 : 7 } = this;
    const date = (dateAt: (index: number) => string | undefined) =>
      this.write(
        outline.changingAll(
          new Map(outline.items.map((item, index) => [item, { date: dateAt(index) }])),
        ),
      );
    return foldView(
      'Dates',
      html`<p class="whole help">
          A puzzle with a date is hidden until that day. These date all of them, in the order of the
          list.
        </p>
        ${textView('The first on', firstDay, (day) => (this.firstDay = day), { type: 'date' })}
        ${selectView('Then one', INTERVALS, `${interval}`, (days) => (this.interval = Number(days)))}
        ${buttonView('Give dates', () => date((index) => addDays(firstDay, index * interval)), { disabled: !firstDay })}
        ${buttonView('Remove dates', () => date(() => undefined), { disabled: !this.#dates.length })}`,
      true,
    );
  }

  #dayView(): unknown {
    const { day = '' } = this;
    if (!this.#dates.length) return nothing;
    return foldView(
      'What readers will see',
      html`${textView('On the day', day, (chosen) => (this.day = chosen), { type: 'date' })}
      ${wideView(day && previewView({ ...this.value, date: day }))}`,
      true,
    );
  }

  protected overview(list: TemplateResult): TemplateResult {
    const { outline, form } = this;
    const titled = outline.blocks.find(({ fields }) => 'pack' in fields) ?? outline.blocks[0];
    const setTitle = (pack: string) => this.write(outline.changing(titled, { pack }), 'pack');
    return columnsView(
      html`${this.value.caption ? form.text('caption', 'Title') : textView('Title', titled.fields.pack ?? '', setTitle)}
      ${list}`,
      html`${this.#datesView()} ${this.#dayView()} ${notationFold(form, ['controls'])}`,
    );
  }
}

define('blokus-editor-puzzle', PuzzleSection);
define('blokus-editor-pack', PackSection);

export const PUZZLE: DocumentKind = {
  label: 'A puzzle',
  description: 'Readers place all the pieces that you give them.',
  start: { mode: 'puzzle', position: FIRST_BOARD },
  sample: { mode: 'puzzle', position: 'blue: T5 W5/.GG..R/..GG.R/.....R/B...RR/BBY.../BYY...' },
  section: PuzzleSection,
};

export const PACK: DocumentKind = {
  label: 'A pack of puzzles',
  description: 'Several puzzles in order, which may appear on days that you choose.',
  start: { mode: 'puzzle', position: `puzzle:\n${FIRST_BOARD}\n` },
  sample: { mode: 'diagram', position: '...#.../B..#..R/BB.#.RR/#######/.YY#G../..Y#GG./...#...' },
  section: PackSection,
  tryAt(board, at) {
    // The open puzzle is tried alone, so that neither its date nor a fault in another hides it.
    const item = new Outline(board.position, 'puzzle').items[Number(at) - 1];
    if (!item) return board;
    const alone = new Outline(item.body, 'puzzle');
    return { ...board, position: alone.changing(alone.items[0], { date: undefined }) };
  },
};
