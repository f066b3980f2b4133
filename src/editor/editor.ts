import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { focusTarget, targetNamed } from '../element/shell/focus.js';
import type { Attributes } from '../embed/link.js';
import { counted, messageOf } from '../publish/messages.js';
import { buttonView, choicesView, iconButtonView, noteView } from './controls.js';
import { Draft } from './drafts/draft.js';
import { Shelf } from './drafts/shelf.js';
import { boardsIn, saveFile, textOfFile, wholeFile } from './files.js';
import { draftName, type Home, homeView } from './home.js';
import { takeInput } from './input.js';
import { DOCUMENT_KINDS } from './kinds.js';
import { lessonChoiceView, withExercises } from './lesson/new-exercises.js';
import { previewView } from './preview.js';
import type { Desk, NewExercise, Section } from './section.js';
import './share.js';
import { EDITOR_STYLES } from './styles.js';
import { isSame, kindOf, published, removing } from './value.js';

const TABS = { edit: 'Edit', try: 'Try', share: 'Share' };

interface EditorNotice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** A page may give a switch as `true` and a number as itself. */
const attributesOf = (given: Readonly<Record<string, unknown>>): Attributes =>
  Object.fromEntries(
    Object.entries(given)
      .filter(([, value]) => value != null && value !== false)
      .map(([name, value]) => [name, value === true ? '' : String(value)]),
  );

/**
 * An editor for everything that a `<blokus-board>` can show. Its `value` is one board's attributes,
 * and it fires `input` when the writer changes them. Only with a `storage-key` does it keep drafts.
 * Its children, such as a link back to the site, stand above its first screen.
 */
export class BlokusEditor extends LitElement {
  static override styles = EDITOR_STYLES;

  static override properties = {
    value: { attribute: false, noAccessor: true },
    storageKey: { attribute: 'storage-key' },
    site: {},
    given: { state: true },
    draft: { state: true },
    isHome: { state: true },
    tab: { state: true },
    notice: { state: true },
    renamed: { state: true },
    exercises: { state: true },
  };

  /** Keeps a list of drafts in `localStorage`, under keys that begin with this. */
  declare storageKey?: string;
  /** The address of a folder that has `embed.html`, for links and frames. */
  declare site?: string;
  /** A value from the page, which waits for the next update in case `storage-key` follows it. */
  declare private given?: Attributes;
  declare private draft?: Draft;
  /** Whether the first screen is shown although there is a draft to return to. */
  declare private isHome: boolean;
  declare private tab: keyof typeof TABS;
  declare private notice?: EditorNotice;
  declare private renamed?: Draft;
  /** Those for which the writer is choosing a lesson. */
  declare private exercises?: readonly NewExercise[];

  #shelf?: Shelf;
  #section?: { readonly draft: Draft; readonly element: Section };
  #listening?: AbortController;

  constructor() {
    super();
    this.tab = 'edit';
    this.isHome = false;
    takeInput(this, {
      open: (source) => void this.open(source),
      // The board that is being tried has an undo of its own.
      isEditing: () => !this.isHome && this.tab === 'edit',
      travel: (way) => this.#travel(way),
    });
  }

  /** The attributes of the board that is being made. It is empty until the writer has chosen one. */
  get value(): Attributes {
    return this.given ?? (this.draft ? published(this.draft.value) : {});
  }

  set value(value: Readonly<Record<string, unknown>> | null | undefined) {
    const given = attributesOf(value ?? {});
    // A framework hands back what it has just been given.
    if (!isSame(given, this.value)) this.given = given;
  }

  /** @internal Which draft is open, for the page's Back button. */
  get draftId(): string | null {
    return (!this.isHome && this.draft && this.#shelf?.idOf(this.draft)) || null;
  }

  set draftId(id: string | null) {
    this.performUpdate();
    const draft = this.#shelf?.find(id);
    if (draft && !draft.isDeleted) this.#resume(draft);
    else this.isHome = true;
  }

  /** Opens a file, or text such as a link, as dropping or pasting it would. */
  async open(source: File | string): Promise<void> {
    const isText = typeof source === 'string';
    try {
      const boards = boardsIn(isText ? source : await textOfFile(source));
      if (!boards.length)
        throw new Error('It holds no position, game, lesson, pack or link to one.');
      const name = isText || boards.length > 1 ? '' : source.name.replace(/\.\w+$/, '');
      const opened = this.#shelf ? [...boards].reverse() : [boards[0]];
      for (const board of opened) this.#begin(board, name);
      if (opened.length > 1)
        this.#desk.say(`Opened ${opened.length} boards, each as a draft. This is the first.`);
    } catch (error) {
      this.#desk.say(`${isText ? 'The text' : source.name} cannot be opened. ${messageOf(error)}`);
    }
  }

  override focus(options?: FocusOptions): void {
    if (this.hasUpdated) targetNamed(this.renderRoot, 'editor')?.focus(options);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { signal } = (this.#listening = new AbortController());
    const follow = () => {
      const before = this.value;
      this.#shelf?.refresh();
      if (this.draft?.isDeleted) this.isHome = true;
      if (!isSame(this.value, before)) this.#announce();
      this.requestUpdate();
    };
    addEventListener('storage', follow, { signal });
    addEventListener('pageshow', follow, { signal });
    addEventListener(
      'beforeunload',
      (event) => this.#shelf?.unsaved.length && event.preventDefault(),
      { signal },
    );
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('storageKey'))
      this.#shelf = this.storageKey ? new Shelf(this.storageKey) : undefined;
    if (this.given) this.#take(this.given);
    this.given = undefined;

    const { draft } = this;
    if (!draft) return;
    const { section } = DOCUMENT_KINDS[kindOf(draft.value)];
    if (this.#section?.draft !== draft || this.#section.element.constructor !== section) {
      this.#section = { draft, element: Object.assign(new section(), { desk: this.#desk }) };
    }
    Object.assign(this.#section.element, { value: draft.value, at: draft.at });
  }

  protected override updated(changed: PropertyValues): void {
    if (this.exercises)
      this.renderRoot.querySelector<HTMLDialogElement>('dialog:not([open])')?.showModal();
    if (changed.has('renamed')) targetNamed(this.renderRoot, 'name')?.focus();
    const hasMoved = ['draft', 'isHome', 'tab'].some((name) => changed.has(name));
    if (hasMoved && this.#shelf && this.getBoundingClientRect().top < 0) this.scrollIntoView();
    if (this.#shelf) this.dispatchEvent(new Event('draftshown'));
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isDone = await super.getUpdateComplete();
    if (this.#section?.element.isConnected) await this.#section.element.updateComplete;
    return isDone;
  }

  /** The page's value is no edit: nothing is fired, and Undo does not lead back to another board. */
  #take(value: Attributes): void {
    if (!Object.keys(value).length) this.draft = undefined;
    else if (this.#shelf) this.#resume(this.#shelf.open(value));
    else if (this.draft) Object.assign(this.draft, { value }).history.restart();
    else this.#resume(new Draft(value));
  }

  readonly #desk: Desk = {
    change: (changes, field) => {
      if (this.draft?.change(changes, field)) this.#edited(this.draft);
    },
    goTo: (at) => {
      if (!this.draft || this.draft.at === at) return;
      // Looking around is no reason to part from what another tab has just stored.
      this.#shelf?.refresh();
      this.draft.at = at;
      this.#save(this.draft);
    },
    say: (text) => (this.notice = { text }),
    makeExercises: (exercises) => (this.exercises = exercises),
  };

  #edited(draft: Draft): void {
    this.notice = undefined;
    this.#save(draft);
    this.#announce();
  }

  /** A draft changes in place, which Lit cannot see. */
  #save(draft: Draft): void {
    this.#shelf?.save(draft);
    this.requestUpdate();
  }

  #announce(): void {
    this.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  }

  #resume(draft: Draft): void {
    [this.draft, this.isHome, this.tab, this.notice] = [draft, false, 'edit', undefined];
  }

  /** With drafts, something new is a new draft. Without, it replaces the value, and Undo brings that back. */
  #begin(value: Attributes, name = '', at = ''): void {
    const draft = this.#shelf?.open(value, name) ?? this.draft ?? new Draft(value);
    draft.change({ ...removing(Object.keys(draft.value)), ...value });
    draft.at = at;
    this.#resume(draft);
    this.#edited(draft);
  }

  #travel(way: 'undo' | 'redo'): void {
    if (this.draft?.travel(way)) this.#edited(this.draft);
  }

  /** A button that goes away as it is pressed would take the focus, and so the keys, out of the editor. */
  #keepFocus({ currentTarget }: Event): void {
    requestAnimationFrame(() => {
      const { activeElement, body } = this.ownerDocument;
      if (activeElement === body) (currentTarget as HTMLElement).focus({ preventScroll: true });
    });
  }

  #addExercises(lesson?: Draft): void {
    const { exercises = [] } = this;
    this.exercises = undefined;
    const position = withExercises(lesson?.value.position ?? '', exercises);
    if (!this.#shelf) return this.#begin({ mode: 'lesson', position });
    const name = `Exercises from ${this.draft ? draftName(this.draft) : 'a game'}`;
    const draft = lesson ?? this.#shelf.add({ mode: 'lesson', position }, name);
    draft.change({ position });
    this.#save(draft);
    this.notice = {
      text: `Added ${counted(exercises.length, 'exercise')} to “${draftName(draft)}”.`,
      action: { label: 'Open the lesson', run: () => this.#switchTo(draft) },
    };
  }

  #switchTo(draft: Draft): void {
    this.#resume(draft);
    this.#announce();
  }

  get #home(): Home {
    return {
      drafts: this.#shelf?.drafts ?? [],
      renamed: this.renamed,
      make: ({ start, startsAt }) => this.#begin(start, '', startsAt),
      open: (source) => void this.open(source),
      resume: (draft) => this.#switchTo(draft),
      rename: (draft) => (this.renamed = draft),
      copy: (draft) => (this.renamed = this.#shelf?.add(draft.value, `${draftName(draft)}, copy`)),
      update: (draft, changes) => {
        this.#save(Object.assign(draft, changes));
        const restore = {
          label: 'Restore',
          run: () => this.#home.update(draft, { isDeleted: false }),
        };
        this.notice = changes.isDeleted
          ? { text: `Deleted “${draftName(draft)}”.`, action: restore }
          : undefined;
      },
      destroy: (draft) => {
        this.#shelf?.destroy(draft);
        this.notice = { text: `“${draftName(draft)}” is gone for good.` };
      },
    };
  }

  protected override render(): TemplateResult {
    const { draft } = this;
    const stop = (event: Event) => event.stopPropagation();
    const back = html`<div class="top">
      ${buttonView('Back to the board', () => (this.isHome = false), { icon: 'back' })}
    </div>`;
    return html`<div
      class="root"
      lang="en"
      dir="ltr"
      tabindex="-1"
      ${focusTarget('editor')}
      @input=${stop}
      @click=${this.#keepFocus}
    >
      ${draft && !this.isHome ? this.#draftView(draft) : html`<slot></slot>${draft && !this.#shelf ? back : nothing}${homeView(this.#home)}`}
      ${this.exercises ? this.#lessonsView() : nothing}
      <div class="notices stack close" role="status">
        ${this.#unsavedView()} ${this.#noticeView()}
      </div>
    </div>`;
  }

  #draftView(draft: Draft): TemplateResult {
    const { tab } = this;
    const { value, at, history } = draft;
    const leave = () => ([this.isHome, this.notice] = [true, undefined]);
    const choose = (chosen: keyof typeof TABS) => ([this.tab, this.notice] = [chosen, undefined]);
    const edit = (item: string) => {
      this.#desk.goTo(item);
      choose('edit');
    };
    const share = () =>
      html`<blokus-editor-share
        .value=${value}
        .name=${draftName(draft)}
        .site=${this.site ?? ''}
        .desk=${this.#desk}
        .edit=${edit}
      ></blokus-editor-share>`;
    return html`<div class="top">
        ${buttonView(this.#shelf ? 'Drafts' : 'Make something else', leave, { icon: 'drafts', iconOnly: !this.#shelf })}
        <b class="name">${this.#shelf ? draftName(draft) : ''}</b>
        ${choicesView('View', TABS, tab, choose)}
        ${iconButtonView('Undo', 'undo', () => this.#travel('undo'), { disabled: !history.canUndo })}
        ${iconButtonView('Redo', 'redo', () => this.#travel('redo'), { disabled: !history.canRedo })}
      </div>
      <div ?hidden=${tab !== 'edit'}>${this.#section?.element}</div>
      ${tab === 'try' ? previewView(DOCUMENT_KINDS[kindOf(value)].tryAt?.(value, at) ?? value) : nothing}
      ${tab === 'share' ? share() : nothing}`;
  }

  #lessonsView(): TemplateResult {
    const close = () => (this.exercises = undefined);
    return lessonChoiceView(this.#shelf?.drafts, (lesson) => this.#addExercises(lesson), close);
  }

  #unsavedView(): unknown {
    const unsaved = this.#shelf?.unsaved ?? [];
    const draft = unsaved.find((each) => each === this.draft) ?? unsaved.at(0);
    if (!draft) return nothing;
    const name = draftName(draft);
    const text = `“${name}” cannot be kept, because this browser’s storage is full or blocked.`;
    const save = () => saveFile(wholeFile(draft.value, name));
    return noteView({ text, tone: 'bad' }, buttonView('Save a file', save, { main: true }));
  }

  #noticeView(): unknown {
    if (!this.notice) return nothing;
    const { action } = this.notice;
    const dismiss = iconButtonView('Dismiss', 'wrong', () => (this.notice = undefined));
    return noteView(this.notice, action && buttonView(action.label, action.run), dismiss);
  }
}
