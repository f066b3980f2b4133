/** One piece of work with its undo history, and the text in which both are stored. */
import type { Attributes } from '../../embed/link.js';
import { UndoHistory } from '../../engine/undo-history.js';
import { changed, type Changes, isSame } from '../value.js';

interface Snapshot {
  readonly value: Attributes;
  /** Where in it the writer was, so that Undo shows what it undoes. */
  readonly at: string;
}

/** A text as its neighbour's, but for the middle: how much is kept at each end, and what lies between. */
type Splice = readonly [start: number, end: number, middle: string];

/** A state as it differs from the one that is a step nearer the present. `null` is no attribute. */
interface Difference {
  readonly at: string;
  readonly splices: Readonly<Record<string, Splice | null>>;
}

interface Stored extends Snapshot {
  readonly blokusDraft: 1;
  readonly name: string;
  readonly edited: number;
  readonly isDeleted: boolean;
  /** Both begin next to the present. */
  readonly past: readonly Difference[];
  readonly future: readonly Difference[];
}

/** How far Undo and Redo reach after a reload. */
const STORED_STEPS = 100;

export class Draft {
  /** Empty until the writer gives it one. */
  name = '';
  /** When it was last changed, in milliseconds. */
  edited = Date.now();
  isDeleted = false;
  at = '';
  readonly history = new UndoHistory<Snapshot>();

  constructor(public value: Attributes) {}

  get isUntouched(): boolean {
    return !this.history.canUndo && !this.history.canRedo;
  }

  /** Returns whether anything changed. What is typed into a `field` is undone a word at a time. */
  change(changes: Changes, field?: string): boolean {
    const next = changed(this.value, changes);
    if (isSame(next, this.value)) return false;
    const words = Object.values(changes)
      .join()
      .split(/\s+(?=\S)/).length;
    this.history.record(this.#state, field && `${this.at} ${field} ${words}`);
    this.value = next;
    this.edited = Date.now();
    return true;
  }

  /** Returns whether there was a step to take. */
  travel(way: 'undo' | 'redo'): boolean {
    const state = this.history[way](this.#state);
    if (state) Object.assign(this, state, { edited: Date.now() });
    return !!state;
  }

  toText({ withHistory = true } = {}): string {
    const { name, edited, isDeleted, value, at, history } = this;
    const stepsTo = (states: readonly Snapshot[]) =>
      (withHistory ? states.slice(-STORED_STEPS).reverse() : []).map((state, index, all) =>
        stepBetween((all[index - 1] ?? this).value, state),
      );
    const [past, future] = [history.past, history.future].map(stepsTo);
    const stored: Stored = { blokusDraft: 1, name, edited, isDeleted, value, at, past, future };
    return JSON.stringify(stored);
  }

  /** Becomes what `toText` wrote. Throws, and changes nothing, if the text is anything else. */
  restore(text: string): void {
    const { blokusDraft, name, edited, isDeleted, value, at, past, future }: Stored =
      JSON.parse(text);
    if (
      blokusDraft !== 1 ||
      !Number.isFinite(edited) ||
      [name, at, ...Object.values(value)].some(isNoText)
    ) {
      throw new TypeError('This is not a draft.');
    }
    this.history.restart(statesAlong(value, past), statesAlong(value, future));
    Object.assign(this, { name, edited, isDeleted, value, at });
  }

  get #state(): Snapshot {
    return { value: this.value, at: this.at };
  }
}

const isNoText = (value: unknown): boolean => typeof value !== 'string';

/** The draft is stored at every key, and all but one of its steps are as they were. */
const knownSteps = new WeakMap<Snapshot, { from: Attributes; step: Difference }>();

function stepBetween(from: Attributes, to: Snapshot): Difference {
  const known = knownSteps.get(to);
  if (known?.from === from) return known.step;
  const splices = Object.keys({ ...from, ...to.value })
    .filter((name) => from[name] !== to.value[name])
    .map((name) => [name, name in to.value ? spliceOf(from[name] ?? '', to.value[name]) : null]);
  const step = { at: to.at, splices: Object.fromEntries(splices) };
  knownSteps.set(to, { from, step });
  return step;
}

function spliceOf(from: string, to: string): Splice {
  const most = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < most && from[start] === to[start]) start++;
  while (start + end < most && from.at(-1 - end) === to.at(-1 - end)) end++;
  return [start, end, to.slice(start, to.length - end)];
}

const spliced = (text: string, [start, end, middle]: Splice): string =>
  text.slice(0, start) + middle + text.slice(text.length - end);

/** The states to which some steps lead, the furthest first. */
function statesAlong(present: Attributes, steps: readonly Difference[]): Snapshot[] {
  let value = present;
  const states = steps.map(({ at, splices }) => {
    const changes = Object.entries(splices).map(([name, splice]) => [
      name,
      splice ? spliced(value[name] ?? '', splice) : undefined,
    ]);
    value = changed(value, Object.fromEntries(changes));
    return { value, at };
  });
  return states.reverse();
}
