import { isBoardFence, type PluginOptions, renderFence } from './fence.js';

/** As much of markdown-it as the plugin uses, so that any version's types will do. */
interface MarkdownIt {
  readonly core: { readonly ruler: { push(name: string, rule: (state: State) => void): void } };
}

interface State {
  readonly tokens: { type: string; info: string; content: string; map: number[] | null }[];
  /** `file` is ours to ask for, and `page` is Eleventy's. */
  readonly env?: { file?: unknown; page?: { inputPath?: unknown } };
}

/** Turns each fenced `blokus` block into a prerendered board. */
export default function blokus(markdown: MarkdownIt, options: PluginOptions = {}): void {
  markdown.core.ruler.push('blokus', ({ tokens, env }) => {
    const path = env?.file ?? env?.page?.inputPath;
    const file = typeof path === 'string' ? path : undefined;
    for (const token of tokens) {
      if (token.type !== 'fence' || !isBoardFence(token.info)) continue;
      const line = token.map ? token.map[0] + 1 : undefined;
      token.content = `${renderFence({ info: token.info, text: token.content, file, line }, options)}\n`;
      token.type = 'html_block';
    }
  });
}
