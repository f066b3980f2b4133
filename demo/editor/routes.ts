/** The ways to take a board away. docs/platforms.md says which suits which platform. */
import { html, type TemplateResult } from 'lit/html.js';
import type { Attributes } from '../../src/embed/link.js';
import { embedCode, iframeCode, linkTo, markdownCode } from '../../src/editor/code.js';

export interface Route {
  readonly label: string;
  readonly advice: TemplateResult;
  /** The text to copy. The route without any is the picture. */
  code?(board: Attributes): string;
}

const page = (name: string) => new URL(name, location.href);

export const ROUTES: readonly Route[] = [
  {
    label: 'Embed',
    advice: html`For a site that allows scripts.
      <a href="blokus-board.js" download>Download blokus-board.js</a> and put it beside your page.`,
    code: embedCode,
  },
  {
    label: 'Iframe',
    advice: html`For a site that strips scripts but allows frames. The frame loads from this site.
      To depend on nobody, <a href="embed.html" download>download embed.html</a>, host it, and
      change the address.`,
    code: (board) => iframeCode(page('embed.html'), board),
  },
  {
    label: 'Markdown',
    advice: html`For a site built with the plugin <code>blokus-board/markdown-it</code> or
      <code>blokus-board/remark</code>.`,
    code: markdownCode,
  },
  {
    label: 'Link',
    advice: html`For chat and e-mail. The whole board is in the link.`,
    code: (board) => linkTo(page('shared.html'), board),
  },
  { label: 'Picture', advice: html`For newsletters, forums and slides.` },
];
