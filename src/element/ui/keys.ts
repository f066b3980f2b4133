export type Keys = Record<string, ((event: KeyboardEvent) => void) | false | undefined>;

/** In a layout without Latin letters, a key is named as on the American one. */
function nameOf({ key, code }: KeyboardEvent): string {
  const isOtherScript = /^[^\p{Script=Latin}\p{ASCII}]$/u.test(key) && code.startsWith('Key');
  return (isOtherScript ? code.slice('Key'.length) : key).toLowerCase();
}

/** Runs the handler for a key, named in lower case. Every other key is left to the page. */
export function handleKeys(event: KeyboardEvent, keys: Keys): void {
  const handler = keys[nameOf(event)];
  if (!handler || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  handler(event);
}

/** The arrows, and Home, End, Page Up and Page Down as far as one can go. Rows count upwards. */
export const arrowKeys = (step: (columns: number, rows: number) => void): Keys => ({
  arrowleft: () => step(-1, 0),
  arrowright: () => step(1, 0),
  arrowup: () => step(0, 1),
  arrowdown: () => step(0, -1),
  home: () => step(-Infinity, 0),
  end: () => step(Infinity, 0),
  pageup: () => step(0, Infinity),
  pagedown: () => step(0, -Infinity),
});
