/** Writes docs/reference/element.md from the element's manifest. With `--check`, fails if it is stale. */
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { manifest } from './manifest.mjs';

const PATH = 'docs/reference/element.md';
const [element] = manifest().modules[0].declarations;

const code = (text) => `\`${text}\``;
const row = (cells) =>
  `|${cells.map((cell) => cell.replace(/\s+/g, ' ').replaceAll('|', '\\|')).join('|')}|`;
const table = (heads, rows) => [heads, heads.map(() => '-'), ...rows].map(row).join('\n');
const described = (head, entries, label = (entry) => entry.name) =>
  table(
    [head, 'Meaning'],
    entries.map((entry) => [code(label(entry)), entry.description]),
  );

function valuesOf({ text }) {
  if (text === 'boolean') return 'switch';
  if (text.includes('string')) return 'text';
  return text
    .split(' | ')
    .map((value) => (value === 'number' ? 'a number' : code(value.replaceAll("'", ''))))
    .join(', ');
}

function signature({ static: isStatic, name, parameters = [], return: result }) {
  const list = parameters.map((each) => each.name).join(', ');
  const wait = result.type.text.startsWith('Promise') ? 'await ' : '';
  return `${wait}${isStatic ? `${element.name}.` : ''}${name}(${list})`;
}

const { attributes, members } = element;
const fields = members.filter(
  ({ kind, name }) => kind === 'field' && !attributes.some((each) => each.fieldName === name),
);

const text = await format(
  `# The element

<!-- Written by \`npm run docs\` from the comments in src/element. Edit those. -->

## Attributes

Each has a camel-case property, which takes the typed value or the attribute's text; \`null\` restores
the default. A switch is on when present, unless its value is \`false\`. A bad value shows a message
and fires \`loaderror\`.

${table(
  ['Attribute', 'Values', 'Meaning'],
  attributes.map((each) => [code(each.name), valuesOf(each.type), each.description]),
)}

## Other properties

${described('Property', fields)}

## Methods

${described(
  'Method',
  members.filter((each) => each.kind === 'method'),
  signature,
)}

## Events

Events bubble and are composed. The names after the colon are in \`detail\`, which survives
\`JSON.stringify\`.

${described('Event', element.events)}

## Slots

${described('Slot', element.slots)}

## Parts

${described('Part', element.cssParts)}

## CSS properties

${described('Property', element.cssProperties)}
`,
  { parser: 'markdown' },
);

if (!process.argv.includes('--check')) {
  writeFileSync(PATH, text);
} else if (readFileSync(PATH, 'utf8') !== text) {
  console.error(`${PATH} is out of date. Run \`npm run docs\`.`);
  process.exit(1);
}
