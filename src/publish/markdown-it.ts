import { readFileSync, statSync } from 'node:fs';
import { fencesIn, isBoardFence } from '../markup/markdown.js';
import { type PluginOptions, renderFence } from './fence.js';

/** As much of markdown-it as the plugin uses, so that any version's types will do. */
interface MarkdownIt {
  readonly core: { readonly ruler: { push(name: string, rule: (state: State) => void): void } };
}

interface Token {
  type: string;
  content: string;
  readonly info: string;
  readonly map: number[] | null;
  /** markdown-it-attrs moves `{#opening}` here. */
  readonly attrs?: readonly (readonly (string | number)[])[] | null;
}

interface State {
  readonly tokens: Token[];
  /** `file` is ours to ask for, `page` is Eleventy's, and the paths are VitePress's. */
  readonly env?: {
    file?: unknown;
    page?: { inputPath?: unknown };
    realPath?: unknown;
    path?: unknown;
  };
}

/**
 * A site generator takes off the front matter, and may expand other things, before markdown-it counts
 * lines. So a block's line is that of the same block in the file, where there is one.
 */
function linesOf(fences: readonly Token[], file?: string): (number | undefined)[] {
  const isFile = file && statSync(file, { throwIfNoEntry: false })?.isFile();
  const written = isFile ? fencesIn(readFileSync(file, 'utf8')).fences : [];
  const bare = (text: string) => text.replace(/\s/g, '');
  return fences.map(({ content, map }) => {
    const index = written.findIndex(({ text }) => bare(text) === bare(content));
    if (index >= 0) return written.splice(0, index + 1)[index].line;
    return map ? map[0] + 1 : undefined;
  });
}

/** Turns each fenced `blokus` block into a prerendered board. */
export default function blokus(markdown: MarkdownIt, options: PluginOptions = {}): void {
  markdown.core.ruler.push('blokus', ({ tokens, env }) => {
    const fences = tokens.filter(({ type, info }) => type === 'fence' && isBoardFence(info));
    if (!fences.length) return;
    const file = [env?.file, env?.page?.inputPath, env?.realPath, env?.path].find(
      (path) => typeof path === 'string',
    );
    const lines = linesOf(fences, file);
    fences.forEach((token, index) => {
      const attributes = Object.fromEntries(token.attrs ?? []);
      const fence = { info: token.info, text: token.content, attributes, file, line: lines[index] };
      token.content = `${renderFence(fence, options)}\n`;
      token.type = 'html_block';
    });
  });
}
