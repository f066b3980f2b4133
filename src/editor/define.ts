/** A page may load the script twice, and a server has no document to draw in. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (typeof document === 'undefined' || customElements.get(tag)) return;
  customElements.define(tag, element);
}
