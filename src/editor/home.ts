/** The first screen: the choice of what to make, the ways to open something, and the drafts. */
import { html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { focusTarget } from '../element/shell/focus.js';
import { counted } from '../publish/messages.js';
import { buttonView, cardView, iconButtonView } from './controls.js';
import type { Draft } from './drafts/draft.js';
import { DOCUMENT_KINDS } from './kinds.js';
import { Outline } from './outline.js';
import { thumbnailView } from './preview.js';
import type { DocumentKind } from './section.js';
import { kindOf, only, published, titleIn } from './value.js';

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

export const draftName = ({ name, value }: Draft): string =>
  name || titleIn(value) || DOCUMENT_KINDS[kindOf(value)].label;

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
  const bare = { mode: 'diagram', ...only(first ?? {}, ['position', 'variant']) };
  if (kind === 'daily') return thumbnailView(sample);
  return isOutline ? thumbnailView(bare, sample) : thumbnailView(published(value), bare, sample);
}

export function draftCardView(draft: Draft, press: () => void): TemplateResult {
  const [name, { label }] = [draftName(draft), DOCUMENT_KINDS[kindOf(draft.value)]];
  const time = TIMES.format(draft.edited);
  const detail = name === label ? time : `${label} · ${time}`;
  return cardView({ picture: pictureOf(draft), title: name, detail }, press);
}

function draftView(home: Home, draft: Draft): TemplateResult {
  const name = draftName(draft);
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
    ${iconButtonView(`Rename ${name}`, 'marks', () => home.rename(draft))}
    ${iconButtonView(`Copy ${name}`, 'copy', () => home.copy(draft))}
    ${iconButtonView(`Delete ${name}`, 'remove', () => home.update(draft, { isDeleted: true }))}
  </li>`;
}

function deletedView(home: Home, draft: Draft): TemplateResult {
  const name = draftName(draft);
  const destroy = () =>
    confirm(`Delete “${name}” for good? This cannot be undone.`) && home.destroy(draft);
  return html`<li>
    ${pictureOf(draft)}<b class="grow">${name}</b>
    ${buttonView('Restore', () => home.update(draft, { isDeleted: false }))}
    ${iconButtonView(`Delete ${name} for good`, 'remove', destroy)}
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
              ${cardView({ picture: thumbnailView(kind.sample), title: kind.label, detail: kind.description }, () => home.make(kind))}
            </li>`,
        )}
      </ul>
      ${openingView(home)}
    </div>
    <div class="stack drafts" ?hidden=${!home.drafts.length}>${draftsView(home)}</div>
  </div>`;
