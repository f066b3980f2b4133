/** The first screen: the choice of what to make, the ways to open something, and the drafts. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { focusTarget } from '../element/shell/focus.js';
import { buttonView, counted } from './controls.js';
import type { Draft } from './drafts/draft.js';
import { DOCUMENT_KINDS } from './kinds.js';
import { Outline } from './outline.js';
import { thumbnailView } from './preview.js';
import type { DocumentKind } from './section.js';
import { boardOf, kindOf, titleOf } from './value.js';

export interface Home {
  readonly drafts: readonly Draft[];
  /** The one whose name is being typed. */
  readonly renamed?: Draft;
  make(kind: DocumentKind): void;
  open(source: File | string): void;
  resume(draft: Draft): void;
  rename(draft?: Draft): void;
  copy(draft: Draft): void;
  update(draft: Draft, changes: Partial<Pick<Draft, 'name' | 'isDeleted'>>): void;
  destroy(draft: Draft): void;
}

export const nameOf = ({ name, value }: Draft): string =>
  name || titleOf(value) || DOCUMENT_KINDS[kindOf(value)].label;

const TIMES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** A lesson or a pack is shown by its first board, and a board with a conflict by its position. */
function pictureOf({ value }: Draft): TemplateResult {
  const kind = kindOf(value);
  const { sample } = DOCUMENT_KINDS[kind];
  const isOutline = kind === 'lesson' || kind === 'pack';
  const start = value.position?.slice(0, 5000) ?? '';
  const first = isOutline
    ? new Outline(start, kind === 'pack' ? 'puzzle' : 'step').items[0]?.fields
    : value;
  const { position = '', variant = 'classic' } = first ?? {};
  const bare = { mode: 'diagram', position, variant };
  if (kind === 'daily') return thumbnailView(sample);
  return isOutline ? thumbnailView(bare, sample) : thumbnailView(boardOf(value), bare, sample);
}

export const cardView = (picture: unknown, title: string, detail: string, press: () => void) =>
  html`<button type="button" class="card" @click=${press}>
    ${picture}<span><b>${title}</b> <small>${detail}</small></span>
  </button>`;

export function draftCardView(draft: Draft, press: () => void): TemplateResult {
  const [name, { label }] = [nameOf(draft), DOCUMENT_KINDS[kindOf(draft.value)]];
  const time = TIMES.format(draft.edited);
  return cardView(pictureOf(draft), name, name === label ? time : `${label} · ${time}`, press);
}

function draftView(home: Home, draft: Draft): TemplateResult {
  const name = nameOf(draft);
  const action = (verb: string, icon: 'marks' | 'copy' | 'remove', press: () => void) =>
    buttonView(`${verb} ${name}`, press, { icon, iconOnly: true });
  if (draft === home.renamed) {
    return html`<li>
      <input
        class="grow"
        aria-label="Name"
        ${focusTarget('name')}
        placeholder=${name}
        .value=${draft.name}
        @input=${({ target }: Event) => home.update(draft, { name: (target as HTMLInputElement).value })}
        @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && home.rename()}
      />
      ${buttonView('Done', () => home.rename(), { main: true })}
    </li>`;
  }
  return html`<li>
    ${draftCardView(draft, () => home.resume(draft))}
    ${action('Rename', 'marks', () => home.rename(draft))}
    ${action('Copy', 'copy', () => home.copy(draft))}
    ${action('Delete', 'remove', () => home.update(draft, { isDeleted: true }))}
  </li>`;
}

function deletedView(home: Home, draft: Draft): TemplateResult {
  const name = nameOf(draft);
  const destroy = () =>
    confirm(`Delete “${name}” for good? This cannot be undone.`) && home.destroy(draft);
  return html`<li>
    ${pictureOf(draft)}<b class="grow">${name}</b>
    ${buttonView('Restore', () => home.update(draft, { isDeleted: false }))}
    ${buttonView(`Delete ${name} for good`, destroy, { icon: 'remove', iconOnly: true })}
  </li>`;
}

/** On a phone, more would push the choice of what to make out of sight. */
const MOST_SHOWN = 5;

function draftsView(home: Home): unknown {
  const kept = home.drafts.filter(({ isDeleted }) => !isDeleted);
  const deleted = home.drafts.filter(({ isDeleted }) => isDeleted);
  const listView = (drafts: readonly Draft[], rowView: typeof draftView) =>
    html`<ul class="list">
      ${repeat(
        drafts,
        (draft) => draft,
        (draft) => rowView(home, draft),
      )}
    </ul>`;
  const foldView = (drafts: readonly Draft[], noun: string, rowView: typeof draftView) =>
    html`<details ?hidden=${!drafts.length}>
      <summary>${counted(drafts.length, noun)}</summary>
      ${listView(drafts, rowView)}
    </details>`;
  if (!home.drafts.length) return nothing;
  return html`<h2>Your drafts</h2>
    ${listView(kept.slice(0, MOST_SHOWN), draftView)}
    ${foldView(kept.slice(MOST_SHOWN), 'older draft', draftView)}
    <p class="help">
      They are kept in this browser alone, which may clear them. Save a file of any that matters.
    </p>
    ${foldView(deleted, 'deleted draft', deletedView)}`;
}

function openingView({ open }: Home): TemplateResult {
  const choose = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    for (const file of input.files ?? []) open(file);
    input.value = '';
  };
  const pick = ({ target }: Event) =>
    (target as Element).closest('div')?.querySelector('input')?.click();
  return html`<div class="row opening">
    <input type="file" multiple hidden @change=${choose} />
    <button type="button" @click=${pick}>Open a file</button>
    <input
      class="grow paste"
      aria-label="Paste a link, code or text"
      placeholder="Or paste a link, code or text"
    />
  </div>`;
}

export const homeView = (home: Home): TemplateResult =>
  html`<div class="home ${home.drafts.length ? 'columns' : 'stack'}">
    <div class="stack">
      <h2>What would you like to make?</h2>
      <ul class="cards">
        ${Object.values(DOCUMENT_KINDS).map(
          (kind) =>
            html`<li>
              ${cardView(thumbnailView(kind.sample), kind.label, kind.description, () => home.make(kind))}
            </li>`,
        )}
      </ul>
      ${openingView(home)}
    </div>
    <div class="stack drafts" ?hidden=${!home.drafts.length}>${draftsView(home)}</div>
  </div>`;
