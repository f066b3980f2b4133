/** A Rollup plugin that makes a script as small as it can safely be, and ASCII so that it reads the same in any page. */
import { minify } from 'terser';
import ts from 'typescript';
import { rewrite } from './syntax.mjs';
import { minifyTemplates } from './templates.mjs';

const LETTERS = 'etnrsiolachudpfmgybwvkxjqzETNRSIOLACHUDPFMGYBWVKXJQZ';

/** Terser would name things with 64 characters. Fewer make longer names, which still pack better. */
const ALPHABET = LETTERS.slice(0, 20);

const nameFor = (index) =>
  ALPHABET[index % ALPHABET.length] +
  (index < ALPHABET.length ? '' : nameFor(Math.floor(index / ALPHABET.length) - 1));

/**
 * One way to declare things packs better than three. The compiler has already refused any assignment
 * to a constant, and a function that is called before its line fails as soon as the script loads.
 */
const withOnlyLet = (code) =>
  rewrite(code, (node, replace) => {
    if (ts.isVariableDeclarationList(node) && node.flags & ts.NodeFlags.Const)
      replace(node.getStart(), node.getStart() + 'const'.length, 'let');
    if (ts.isFunctionDeclaration(node) && ts.isSourceFile(node.parent) && fitsAnArrow(node)) {
      replace(
        node.getStart(),
        node.name.end,
        `let ${node.name.text} = ${node.modifiers ? 'async' : ''}`,
      );
      replace(node.body.pos, node.body.getStart() + 1, '=> {');
      replace(node.end - 1, node.end, '};');
    }
  });

const fitsAnArrow = (node) => !node.asteriskToken && !/\b(this|arguments)\b/.test(node.getText());

/** Terser numbers `#private` names through the whole file, but each class can start again. */
const renumberPrivates = (code) =>
  rewrite(code, (node, replace) => {
    if (!ts.isPrivateIdentifier(node)) return;
    const { members } = ts.findAncestor(node, ts.isClassLike);
    const names = new Set(
      members.map(({ name }) => name && ts.isPrivateIdentifier(name) && name.text).filter(Boolean),
    );
    const letter = LETTERS[[...names].indexOf(node.text)];
    if (!letter)
      throw new Error(`${node.text} is in a nested class, or one with too many members.`);
    replace(node.getStart(), node.end, `#${letter}`);
  });

/** Terser gives one-letter names to the first properties that it meets. The commonest deserve them. */
function lettersFor(names, code) {
  const uses = (name) => code.split(new RegExp(`[.{,] ?${name}\\b`)).length;
  const ranked = [...names].map((name) => [name, uses(name)]).sort((a, b) => b[1] - a[1]);
  const entries = ranked.slice(0, LETTERS.length).map(([name], at) => [`$${name}`, LETTERS[at]]);
  return { props: { props: Object.fromEntries(entries) } };
}

/** `names` are the properties that may be renamed. */
export function shrink({ names = [], preamble = '' } = {}) {
  const renamed = new Set(names);
  return {
    name: 'shrink',
    transform(code, id) {
      if (!id.includes('/node_modules/lit') && !id.includes('/node_modules/@lit'))
        return { code: minifyTemplates(code), map: null };
      // Renaming reaches the whole file, and nothing is known of how Lit uses a name.
      for (const word of code.match(/\w+/g)) renamed.delete(word);
      return null;
    },
    async renderChunk(source) {
      const nth_identifier = { get: nameFor };
      // Lit's `_$` names let copies of Lit share templates, and ours never leave the bundle.
      const regex = new RegExp(`^(_\\$.*|${[...renamed].join('|')})$`);
      const { code } = await minify(withOnlyLet(source), {
        ecma: 2022,
        module: true,
        nameCache: lettersFor(renamed, source),
        compress: { passes: 3, reduce_funcs: false },
        mangle: {
          nth_identifier,
          properties: { builtins: true, nth_identifier, regex },
        },
        format: { ascii_only: true, comments: false },
      });
      if (/[^\n -~]/.test(code)) this.error('The script is not ASCII.');
      // A function that runs at once works as a module and as a classic script.
      return `${preamble}(()=>{"use strict";${renumberPrivates(code)}})()`;
    },
  };
}
