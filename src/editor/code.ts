/** A board as text to paste elsewhere. */
import { type Attributes, writeFragment } from '../embed/link.js';
import { isOn } from '../markup/settings.js';

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** On one line, as Markdown needs them. */
const written = (attributes: Attributes): string =>
  Object.entries(attributes)
    .map(([name, value]) => {
      const text = escaped(value).replaceAll('"', '&quot;').replace(/\s+/g, ' ');
      return value ? ` ${name}="${text}"` : ` ${name}`;
    })
    .join('');

const LOADER = '<script type="module" src="/blokus-board/loader.js"></script>';

export function embedCode({ position, controls, ...others }: Attributes, script = LOADER): string {
  // A minifier takes `controls` for HTML's own, and cuts its value off.
  const attributes = { ...others, ...(controls && { 'data-controls': controls }) };
  // Markdown leaves this alone if the opening tag has a line to itself, and no line is blank.
  // A record's comment may have paragraphs, so the break before a blank line becomes an entity.
  const content = position
    ? `\n<pre>\n${escaped(position.trim()).replace(/\r?\n(?=[^\S\n]*\n)/g, '&#10;')}\n</pre>\n`
    : '';
  const board = `<blokus-board${written(attributes)}>${content}</blokus-board>`;
  return `${script}\n${board}`;
}

export function markdownCode({ position, ...attributes }: Attributes): string {
  // Markdown allows no backtick on the first line of such a fence.
  const firstLine = `\`\`\`blokus${written(attributes).replaceAll('`', '&#96;')}`;
  return [firstLine, ...(position ? [position.trim()] : []), '```'].join('\n');
}

export function linkTo(page: URL, attributes: Attributes): string {
  return new URL(`#${writeFragment(attributes)}`, page).href;
}

export function iframeCode(embedPage: URL, attributes: Attributes): string {
  const { mode, live, done, show = '' } = attributes;
  const hasMoreUnder = isOn(live) || done || /scores|hands|pass/i.test(show);
  return `<iframe${written({
    src: linkTo(embedPage, attributes),
    title: attributes.caption ?? 'A Blokus board',
    width: '100%',
    height: mode === 'diagram' && !hasMoreUnder ? '400' : '640',
    // A phone held sideways is lower than the frame.
    style: 'border: 0; max-height: 95vh',
    loading: 'lazy',
    allow: 'fullscreen; clipboard-write; web-share',
  })}></iframe>`;
}
