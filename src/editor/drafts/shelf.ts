/** All of a writer's drafts. Each has an item of its own in storage, which every tab follows. */
import { type Attributes, readFragment } from '../../embed/link.js';
import { attempt, isSame } from '../value.js';
import { Draft } from './draft.js';

/** What this tab knows of a draft's item. */
interface KnownDraft {
  readonly id: string;
  /** As this tab last read or wrote it. */
  text: string | null;
  isSaved: boolean;
}

const newItem = (): KnownDraft => ({
  id: crypto.getRandomValues(new Uint32Array(2)).join('-'),
  text: null,
  isSaved: false,
});

export class Shelf {
  readonly #items = new Map<Draft, KnownDraft>();
  readonly #prefix: string;

  /** `storage` is a function because a browser that blocks it throws when it is first asked for. */
  constructor(
    key: string,
    private readonly storage: () => Storage = () => localStorage,
  ) {
    this.#prefix = `${key}:draft/`;
    this.refresh();
    attempt(() => this.#takeIn(`${key}-draft`));
  }

  /** The last edited first, and deleted ones among them. */
  get drafts(): Draft[] {
    return [...this.#items.keys()].sort((a, b) => b.edited - a.edited);
  }

  /** Those that storage has refused. They last as long as the page. */
  get unsaved(): Draft[] {
    return this.drafts.filter((draft) => !draft.isDeleted && !this.#items.get(draft)?.isSaved);
  }

  idOf(draft: Draft): string | undefined {
    return this.#items.get(draft)?.id;
  }

  find(id: string | null): Draft | undefined {
    return this.drafts.find((draft) => this.idOf(draft) === id);
  }

  /** A new draft, unless there is one just like it that has never been edited. */
  open(value: Attributes, name = ''): Draft {
    const isTwin = (draft: Draft) =>
      draft.isUntouched && !draft.isDeleted && draft.name === name && isSame(draft.value, value);
    return this.drafts.find(isTwin) ?? this.add(value, name);
  }

  add(value: Attributes, name: string): Draft {
    const draft = Object.assign(new Draft(value), { name });
    this.save(draft);
    return draft;
  }

  save(draft: Draft): void {
    let item = this.#items.get(draft) ?? newItem();
    const stored = attempt(() => this.storage().getItem(this.#prefix + item.id));
    // Another tab has written since this one last looked. Both are kept, as two drafts.
    const isOvertaken = typeof stored === 'string' && stored !== item.text;
    if (isOvertaken) item = newItem();
    this.#items.set(draft, item);
    item.isSaved = [true, false].some((withHistory) =>
      this.#write(item, draft.toText({ withHistory })),
    );
    if (isOvertaken) this.refresh();
  }

  /** Removes a draft for good, and tries again those for which there was no room. */
  destroy(draft: Draft): void {
    attempt(() => this.storage().removeItem(this.#prefix + this.idOf(draft)));
    this.#items.delete(draft);
    for (const each of this.unsaved) this.save(each);
  }

  /** Takes in what other tabs have stored. An item that cannot be read is left as it is. */
  refresh(): void {
    attempt(() => {
      const storage = this.storage();
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
      for (const key of keys.filter((each) => each.startsWith(this.#prefix))) {
        attempt(() => this.#follow(key.slice(this.#prefix.length), storage.getItem(key) ?? ''));
      }
      for (const [draft, item] of this.#items) {
        if (!item.isSaved || keys.includes(this.#prefix + item.id)) continue;
        // One that was not deleted first has gone with the site's data, and this is its last copy.
        if (draft.isDeleted) this.#items.delete(draft);
        else item.isSaved = false;
      }
    });
  }

  #follow(id: string, text: string): void {
    const known = this.find(id);
    const item = known && this.#items.get(known);
    if (item && (item.text === text || !item.isSaved)) return;
    const draft = known ?? new Draft({});
    const { at } = draft;
    draft.restore(text);
    // Each tab keeps its own place in a draft.
    if (known) draft.at = at;
    this.#items.set(draft, { id, text, isSaved: true });
  }

  #write(item: KnownDraft, text: string): boolean {
    const failure = attempt(() => this.storage().setItem(this.#prefix + item.id, text));
    if (!failure) item.text = text;
    return !failure;
  }

  /** Earlier releases kept one draft, as a link's fragment. It goes only once it is saved anew. */
  #takeIn(key: string): void {
    const attributes = readFragment(this.storage().getItem(key) ?? '');
    if (!Object.keys(attributes).length) return;
    const draft = this.open({ mode: 'puzzle', ...attributes });
    if (this.#items.get(draft)?.isSaved) this.storage().removeItem(key);
  }
}
