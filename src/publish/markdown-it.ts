import { existsSync, readFileSync } from 'node:fs';
import { isBoardFence, type PluginOptions, renderFence } from './fence.js';

/** As much of markdown-it as the plugin uses, so that any version's types will do. */
interface MarkdownIt {
  readonly core: { readonly ruler: { push(name: string, rule: (state: State) => void): void } };
}

interface State {
  readonly src: string;
  readonly tokens: { type: string; info: string; content: string; map: number[] | null }[];
  /** `file` is ours to ask for, and `page` is Eleventy's. */
  readonly env?: { file?: unknown; page?: { inputPath?: unknown } };
}

/** A site generator takes the front matter off before markdown-it counts lines. */
function linesBefore(source: string, file?: string): number {
  if (!file || !existsSync(file)) return 0;
  const [frontMatter = ''] = /^\ufeff?---.*?\n---.*?\n/s.exec(readFileSync(file, 'utf8')) ?? [];
  return /^\ufeff?---/.test(source) ? 0 : frontMatter.split('\n').length - 1;
}

/** Turns each fenced `blokus` block into a prerendered board. */
export default function blokus(markdown: MarkdownIt, options: PluginOptions = {}): void {
  markdown.core.ruler.push('blokus', ({ src, tokens, env }) => {
    const fences = tokens.filter(({ type, info }) => type === 'fence' && isBoardFence(info));
    if (!fences.length) return;
    const path = env?.file ?? env?.page?.inputPath;
    const file = typeof path === 'string' ? path : undefined;
    const firstLine = linesBefore(src, file) + 1;
    for (const token of fences) {
      const line = token.map ? firstLine + token.map[0] : undefined;
      token.content = `${renderFence({ info: token.info, text: token.content, file, line }, options)}\n`;
      token.type = 'html_block';
    }
  });
}
