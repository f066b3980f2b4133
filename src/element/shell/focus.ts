import { type LitElement, noChange, type ReactiveController } from 'lit';
import { Directive, directive, type ElementPart } from 'lit/directive.js';

type Names = (string | false | undefined)[];

const namesOf = new WeakMap<Element, Names>();

class FocusTarget extends Directive {
  render(...names: Names): Names {
    return names;
  }

  override update({ element }: ElementPart, names: Names): unknown {
    // The mark spares a search through a board's 400 squares.
    if (!namesOf.has(element)) element.toggleAttribute('data-named');
    namesOf.set(element, this.render(...names));
    return noChange;
  }
}

/**
 * Names an element for `host.focus` and `targetNamed`, as in `<div ${focusTarget('tray')}>`. One that
 * cannot take the focus passes it to its first tab stop. A button of an `Action` has the action's name.
 */
export const focusTarget = directive(FocusTarget);

/** If what had the focus is gone, the first of these takes it. None of them destroys anything. */
const FALLBACKS = ['result', 'main', 'tray'];

const firstTabStop = (parent: ParentNode) =>
  [...parent.querySelectorAll<HTMLElement>(':not(svg, path)')].find((each) => each.tabIndex === 0);

export function targetNamed(root: ParentNode, name: string): HTMLElement | undefined {
  const targets = [...root.querySelectorAll<HTMLElement>('[data-named]')];
  const named = targets.find((each) => namesOf.get(each)?.includes(name));
  const takesFocus = named && (named.tabIndex === 0 || named.hasAttribute('tabindex'));
  return takesFocus ? named : named && firstTabStop(named);
}

/** Keeps the focus inside the element while its controls come and go. */
export class Focus implements ReactiveController {
  #requested: readonly string[] = [];
  #hadFocus = false;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  request(names: readonly string[]): void {
    if (this.host.shadowRoot?.activeElement) this.#requested = names;
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.host.shadowRoot?.activeElement;
  }

  hostUpdated(): void {
    const root = this.host.shadowRoot;
    if (!root) return;
    // The button of a placed piece stays in the tray, unseen.
    const isLost = this.#hadFocus && !root.activeElement?.matches(':not(.placed)');
    const names = [...this.#requested, ...(isLost ? FALLBACKS : [])];
    this.#requested = [];
    const target = names.map((name) => targetNamed(root, name)).find(Boolean);
    (target ?? (isLost ? firstTabStop(root) : undefined))?.focus({ preventScroll: true });
  }
}
