import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { focusTarget } from '../shell/focus.js';

/** One of a lesson's steps or a pack's puzzles. Its chapter may be empty. */
interface ContentsItem {
  readonly chapter: string;
  readonly label: string;
}

interface Contents {
  readonly label: string;
  readonly entries: readonly ContentsItem[];
  /** The entry that is shown, counted from 1. */
  readonly step: number;
  /** The language of the entries, if the writer wrote them. */
  readonly lang?: string;
  readonly goTo: (step: number) => void;
}

/** A list by chapters, from which the reader can go to any step. */
export function contentsView({ label, entries, step, lang, goTo }: Contents): TemplateResult {
  const chapters: { name: string; options: TemplateResult[] }[] = [];
  for (const [index, entry] of entries.entries()) {
    if (entry.chapter !== chapters.at(-1)?.name)
      chapters.push({ name: entry.chapter, options: [] });
    chapters[chapters.length - 1].options.push(
      html`<option
        value=${index + 1}
        .selected=${live(index + 1 === step)}
        .textContent=${entry.label}
      ></option>`,
    );
  }
  return html`<select
    aria-label=${label}
    ${focusTarget('contents')}
    @change=${({ target }: Event) => goTo(Number((target as HTMLSelectElement).value))}
  >
    ${chapters.map(({ name, options }) =>
      name ? html`<optgroup label=${name} lang=${lang ?? nothing}>${options}</optgroup>` : options,
    )}
  </select>`;
}
