/**
 * A lesson's or a pack's text, cut into its steps or puzzles and its chapters. Every edit returns
 * the whole text, in which only the lines that it is about have changed.
 */
import type { Attributes } from '../embed/link.js';
import { labelledLinesOf } from '../engine/labelled-lines.js';
import type { Changes } from './value.js';

export interface OutlineBlock {
  /** The head is whatever comes before the first of the others, and may be empty. */
  readonly kind: 'head' | 'chapter' | 'item';
  /** By label. The lines with none are its `position`, and each `wrong` has a line to itself. */
  readonly fields: Attributes;
  /** Its lines, and the blank space after them. */
  readonly body: string;
  readonly gap: string;
}

const AFTER_LINE_END = /(?<=[\n\u2028\u2029]|\r(?!\n))/;

/** A line that followed one of these could be taken for more moves, so they go last. */
const LAST_LABELS = ['position', 'moves', 'solution'];

const isBlank = (line: string): boolean => !line.trim();

function blockOf(kind: OutlineBlock['kind'], lines: readonly string[]): OutlineBlock {
  const text = lines.join('');
  const fields: Record<string, string> = Object.create(null);
  for (const { label = 'position', value } of labelledLinesOf(text)) {
    const joint = label === 'position' || label === 'wrong' ? '\n' : ' ';
    fields[label] = label in fields ? fields[label] + joint + value : value;
  }
  const gapStart = text.slice(text.trimEnd().length).search(/[\r\n\u2028\u2029]|$/);
  const body = text.slice(0, text.trimEnd().length + gapStart);
  return { kind, fields, body, gap: text.slice(body.length) };
}

export class Outline {
  readonly blocks: readonly OutlineBlock[];
  readonly #byteOrderMark: string;
  readonly #lineEnd: string;

  constructor(
    source: string,
    /** The label that begins an item, and gives its title. */
    readonly heading: 'step' | 'puzzle',
  ) {
    const text = source.replace(/^\ufeff/, '');
    this.#byteOrderMark = source.slice(0, source.length - text.length);
    this.#lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
    const lines = text.split(AFTER_LINE_END);
    const entries = labelledLinesOf(text);
    const starts = entries.filter(({ label }, index) => {
      // A chapter that is named in the middle of an item stays with the item's other lines.
      const next = entries[index + 1] ?? { label: heading };
      const isBetween = [heading, 'chapter', 'pack'].includes(next.label ?? '');
      return label === heading || (label === 'chapter' && isBetween);
    });
    const endOf = (index: number) => (starts[index]?.line ?? lines.length + 1) - 1;
    this.blocks = [
      blockOf('head', lines.slice(0, endOf(0))),
      ...starts.map(({ label, line }, index) =>
        blockOf(label === heading ? 'item' : 'chapter', lines.slice(line - 1, endOf(index + 1))),
      ),
    ];
  }

  get items(): OutlineBlock[] {
    return this.blocks.filter(({ kind }) => kind === 'item');
  }

  /** Changes some fields of one block. A title stays, even if it is empty. */
  changing(block: OutlineBlock, changes: Changes): string {
    return this.changingAll(new Map([[block, changes]]));
  }

  changingAll(changes: ReadonlyMap<OutlineBlock, Changes>): string {
    return this.#textOf(
      this.blocks.map((block) => {
        const edits = Object.entries(changes.get(block) ?? {});
        const differing = edits.filter(([label, value]) => value !== block.fields[label]);
        const body = this.#withFields(block.body, differing);
        const isNew = body && !block.body;
        return {
          body,
          gap: isNew ? this.#lineEnd.repeat(2) : body || !block.body ? block.gap : '',
        };
      }),
    );
  }

  /** Puts a new block after another: one with this text, or one with these fields. */
  adding(after: OutlineBlock, content: string | Changes): string {
    const body =
      typeof content === 'string' ? content : this.#withFields('', Object.entries(content));
    const blankLine = this.#lineEnd.repeat(2);
    const isLast = after === this.blocks.at(-1);
    const before = {
      body: after.body,
      gap: !after.body ? after.gap : isLast ? blankLine : after.gap,
    };
    const added = { body, gap: isLast ? (after.body && after.gap) || this.#lineEnd : blankLine };
    return this.#textOf(
      this.blocks.flatMap((block) => (block === after ? [before, added] : block)),
    );
  }

  removing(block: OutlineBlock): string {
    return this.#textOf(this.blocks.filter((each) => each !== block));
  }

  /** The blank lines stay where they are, so the text ends as it did. */
  swapping(one: OutlineBlock, other: OutlineBlock): string {
    const bodyFor = (block: OutlineBlock) =>
      (block === one ? other : block === other ? one : block).body;
    return this.#textOf(this.blocks.map((block) => ({ body: bodyFor(block), gap: block.gap })));
  }

  #textOf(blocks: readonly Pick<OutlineBlock, 'body' | 'gap'>[]): string {
    return this.#byteOrderMark + blocks.map(({ body, gap }) => body + gap).join('');
  }

  #withFields(body: string, fields: readonly [label: string, value?: string][]): string {
    return fields.reduce((text, [label, value]) => this.#withField(text, label, value), body);
  }

  #withField(body: string, label: string, value = ''): string {
    const lines = body ? (body + this.#lineEnd).split(AFTER_LINE_END) : [];
    // A line that continues an entry has that entry's label.
    const entries = labelledLinesOf(body);
    const labels = lines.map((line, index) => {
      const entry = entries.filter((each) => each.line <= index + 1).at(-1);
      return isBlank(line) || !entry ? undefined : (entry.label ?? 'position');
    });
    const isTitle = label === this.heading || label === 'chapter';
    const values = label === 'position' || label === 'wrong' ? value.split(/\r\n?|\n/) : [value];
    const written = values
      .filter((each) => isTitle || !isBlank(each))
      .map((each) =>
        label === 'position' ? each : `${label}: ${each.replace(/\s+/g, ' ').trim()}`.trim(),
      );

    const places = [
      labels.indexOf(label),
      LAST_LABELS.includes(label) ? -1 : labels.indexOf('position'),
    ];
    const place = places.find((index) => index >= 0) ?? lines.length;
    const [indent] = /^[ \t]*/.exec(lines[place] ?? lines.at(-1) ?? '') as string[];
    const kept = lines.map((line, index) => (labels[index] === label ? '' : line));
    kept.splice(place, 0, ...written.map((line) => indent + line + this.#lineEnd));
    return kept.join('').replace(/(\r\n|[\r\n\u2028\u2029])$/, '');
  }
}
