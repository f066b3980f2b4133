/** Boards as plain objects of attributes: from a form, onto an element, into embed code or a link. */

/** A ticked box becomes `true`, and empty fields are left out. */
export const attributesOf = (form) =>
  Object.fromEntries(
    [...form.elements]
      .filter((field) => field.name && !field.matches(':disabled'))
      .map((field) => [field.name, field.type === 'checkbox' ? field.checked : field.value.trim()])
      .filter(([, value]) => value),
  );

export function setAttributes(board, attributes) {
  for (const name of board.getAttributeNames()) {
    if (name !== 'id' && !(name in attributes)) board.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    board.setAttribute(name, value === true ? '' : value);
  }
}

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

export function embedCode({ position, ...attributes }) {
  const written = Object.entries(attributes).map(([name, value]) =>
    value === true ? ` ${name}` : ` ${name}="${escaped(value).replaceAll('"', '&quot;')}"`,
  );
  // Markdown leaves this alone if the opening tag has a line to itself, and no line is blank.
  const content = position
    ? `\n<pre>\n${escaped(position).replace(/\n\s*\n/g, '\n')}\n</pre>\n`
    : '';
  return `<script src="blokus-board.js" defer></script>\n<blokus-board${written.join('')}>${content}</blokus-board>`;
}

/** A link says what to show. It may not make the page fetch or store anything. */
const LINKED = [
  'mode',
  'position',
  'caption',
  'marks',
  'trial',
  'crop',
  'show',
  'live',
  'no-coordinates',
];

export const linkTo = (page, attributes) =>
  new URL(`${page}#${new URLSearchParams(attributes)}`, location).href;

export const linkedAttributes = () =>
  Object.fromEntries(
    [...new URLSearchParams(location.hash.slice(1))].filter(([name]) => LINKED.includes(name)),
  );
