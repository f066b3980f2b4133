/** A board as a URL's fragment. The embed page and the editor share this format. */

/** By attribute name. A switch that is on has empty text. */
export type Attributes = Readonly<Record<string, string>>;

const wordsIn = (text: string) => text.trim().split(/\s+/);

export const SWITCHES = wordsIn('live no-coordinates autoplay loop allow-undo hands-off sound');

/**
 * Anyone can write a link, so `src`, `server`, `storage-key` and HTML's own attributes are not among
 * these. Nor is `seat`: the page takes no commands, so the others' moves could never arrive.
 */
const LINKABLE = [
  ...SWITCHES,
  ...wordsIn(`
    players scoring variant corners first shared-turn names computer level
    puzzle kind date difficulty series seed start-date every solution
    done wrong praise retry
    caption crop marks trial show orientation step controls lang position moves game-number mode`),
];

export function readFragment(fragment: string): Attributes {
  const attributes: Record<string, string> = {};
  for (const [written, value] of new URLSearchParams(fragment.replace(/^#/, ''))) {
    const name = written.trim().toLowerCase();
    if (!SWITCHES.includes(name)) {
      if (LINKABLE.includes(name) && value.trim()) attributes[name] = value;
    } else if (value.trim().toLowerCase() !== 'false') {
      attributes[name] = '';
    }
  }
  return attributes;
}

/**
 * Without the `#`. Chat programs cut punctuation off the end of a link, so `mode` always comes
 * last, and they read `*` and `_` as emphasis, so those are escaped.
 */
export function writeFragment(attributes: Attributes): string {
  const { mode = attributes.puzzle ? 'puzzle' : 'play', ...others } = attributes;
  const entries = Object.entries(others).sort(([one], [other]) => (one < other ? -1 : 1));
  return String(new URLSearchParams([...entries, ['mode', mode]]))
    .replaceAll('*', '%2A')
    .replaceAll('_', '%5F');
}
