const SCROLLING_KEYS = ['ArrowUp', 'ArrowDown', 'PageUp', 'PageDown', 'Home', 'End', ' '];

/** Whether the browser itself does something with a key in the element that has the focus. */
function isUsedBy(target: Element, { key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || key === 'Tab' || key === 'Escape') return false;
  if (target.matches('input, select, textarea')) return true;
  if (target.matches('button, summary, a')) return key === 'Enter' || key === ' ';
  const scrolls = /auto|scroll/.test(getComputedStyle(target).overflowY);
  return scrolls && target.scrollHeight > target.clientHeight && SCROLLING_KEYS.includes(key);
}

/**
 * Keeps the keys that a board uses from the page's shortcuts. Those usually skip form fields, but
 * cannot see the fields in a shadow root. Some act when a key comes up, so that is kept back too.
 */
export function keepOwnKeys(root: ShadowRoot): void {
  const used = new Set<string>();
  const listen = (type: string, listener: (event: KeyboardEvent) => unknown, capture = false) =>
    root.addEventListener(type, listener as EventListener, { capture });
  // The board's own handlers stop a key that they use, so only the others come back up to the root.
  listen('keydown', ({ code }) => used.add(code), true);
  listen('keydown', (event) => {
    const target = event.target as Element;
    if (root.contains(target) && isUsedBy(target, event)) event.stopPropagation();
    else used.delete(event.code);
  });
  listen('keypress', (event) => used.has(event.code) && event.stopPropagation());
  listen('keyup', (event) => used.delete(event.code) && event.stopPropagation());
}
