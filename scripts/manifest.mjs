/** The custom elements manifest, read from the element's source and its comments. */
import { readFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';

const read = (name) => {
  const path = `src/element/${name}.ts`;
  return ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
};

/** `Settable<…>` means nothing outside its file, and editors offer the values of a plain union. */
function plainType({ type, ...rest }) {
  if (!type) return rest;
  const text = type.text
    .replace(/^Settable<(.*)>$/s, '$1')
    .replace(/^Color$/, "'blue' | 'yellow' | 'red' | 'green'");
  return { ...rest, type: { text } };
}

export function manifest() {
  const { schemaVersion, modules } = create({ modules: ['attributes', 'blokus-board'].map(read) });
  const element = modules.flatMap((each) => each.declarations).find((each) => each.tagName);
  const hyphenated = (name) => name?.replace(/[A-Z]/g, '-$&').toLowerCase();
  const ownAndPlain = (entry) =>
    plainType({ ...entry, attribute: hyphenated(entry.attribute), inheritedFrom: undefined });
  const path = 'dist/lib/element/index.js';
  const declaration = { name: element.name, module: path };
  const described = {
    ...element,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: element.attributes
      .filter((each) => each.description)
      .map((each) => ownAndPlain({ ...each, name: hyphenated(each.name) })),
    members: element.members
      .filter((each) => each.description && !each.name.startsWith('#'))
      .map(ownAndPlain),
    events: element.events.map((event) => ({
      ...event,
      type: { text: `BlokusEventMap['${event.name}']` },
    })),
  };
  const exports = [
    { kind: 'js', name: element.name, declaration },
    { kind: 'custom-element-definition', name: element.tagName, declaration },
  ];
  return {
    schemaVersion,
    modules: [{ kind: 'javascript-module', path, declarations: [described], exports }],
  };
}
