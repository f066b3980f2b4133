import type { Work } from '../engine/slices.js';
import type { Properties, SgfNode } from './node.js';

const NODES_PER_PAUSE = 100;
const CHARACTERS_PER_PAUSE = 20_000;

/**
 * Writes each node to a line, or to several if `rewrite` makes several of it. Indenting variations
 * would make a deep tree's text quadratic.
 */
export function* writingNodes(
  root: SgfNode,
  rewrite = (node: SgfNode): Properties[] => [node.properties],
): Work<string> {
  let text = '';
  const pending = [')\n', root, '('];
  for (let next, count = 1; (next = pending.pop()); count++) {
    if (count % NODES_PER_PAUSE === 0) yield;
    if (typeof next === 'string') {
      text += next;
      continue;
    }
    for (const properties of rewrite(next)) {
      text += properties.size ? `;${yield* writingProperties(properties)}\n` : ';\n';
    }
    const { children } = next;
    if (children.length === 1) pending.push(children[0]);
    for (let index = children.length - 1; children.length > 1 && index >= 0; index--) {
      if (index % NODES_PER_PAUSE === 0) yield;
      pending.push(')\n', children[index], '(');
    }
  }
  return text;
}

function* writingProperties(properties: Properties): Work<string> {
  let text = '';
  for (const [name, values] of properties) {
    text += name;
    for (const value of values) {
      text += '[';
      for (let from = 0; from < value.length; from += CHARACTERS_PER_PAUSE) {
        if (from) yield;
        text += value.slice(from, from + CHARACTERS_PER_PAUSE).replace(/[\\\]]/g, '\\$&');
      }
      text += ']';
    }
  }
  yield;
  return text;
}
