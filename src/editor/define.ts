import { LitElement } from 'lit';

/** A part of the editor. It draws into the editor's own root, and so shares its styles. */
export class EditorPart extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}

/** A page may load the script twice, and a server has no document to draw in. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document === 'undefined' || customElements.get(tag)) return;
  customElements.define(tag, element);
}
