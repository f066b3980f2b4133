/** The ways to take a board away. docs/blog.md says which suits which platform. */
import { html, nothing, type TemplateResult } from 'lit';
import { downloadFile } from '../element/ui/download.js';
import type { Attributes } from '../embed/link.js';
import { inSlices } from '../engine/slices.js';
import { checking, type Finding, findingText } from '../markup/check.js';
import { describeBoard } from '../markup/describe.js';
import { settingsOf } from '../markup/settings.js';
import { messageOf } from '../publish/messages.js';
import { Answers } from './answers.js';
import { embedCode, iframeCode, linkTo, markdownCode } from './code.js';
import {
  buttonView,
  choicesView,
  foldView,
  noteView,
  selectView,
  textView,
  wideView,
} from './controls.js';
import { define, EditorPart } from './define.js';
import { isAllText, textFile, wholeFile } from './files.js';
import { DOCUMENT_KINDS } from './kinds.js';
import { pngFile, svgFile } from './preview.js';
import type { Desk } from './section.js';
import { attempt, type KindName, kindOf, published } from './value.js';

const ROUTES = {
  embed: 'Embed',
  iframe: 'Iframe',
  markdown: 'Markdown',
  link: 'Link',
  picture: 'Picture',
};

type Route = keyof typeof ROUTES;

/** Each of these is one board, so it can become any of the others. */
const CONVERTIBLE: readonly KindName[] = ['diagram', 'puzzle', 'game', 'play', 'daily'];

/** Where the writer said that embed.html is, for an editor that is on no site. */
const ADDRESS_KEY = 'blokus-editor-embed';

const MOST_FINDINGS = 8;

class Share extends EditorPart {
  static override properties = {
    value: { attribute: false },
    name: {},
    site: {},
    route: { state: true },
    address: { state: true },
  };

  declare value: Attributes;
  declare name: string;
  /** The folder that has embed.html and the other downloads, or empty. */
  declare site: string;
  declare desk: Desk;
  /** Returns to the editing of a step or puzzle. */
  declare edit: (at: string) => void;
  declare private route: Route;
  declare private address: string;

  readonly #findings = new Answers<readonly Finding[]>(this);

  constructor() {
    super();
    this.route = 'embed';
    const remembered = attempt(() => localStorage.getItem(ADDRESS_KEY));
    this.address = typeof remembered === 'string' ? remembered : '';
  }

  #download(name: string, file: Blob): void {
    downloadFile(name, file);
    this.desk.say(`Made ${name}.`);
  }

  async #copy(): Promise<void> {
    const box = this.querySelector('textarea') as HTMLTextAreaElement;
    try {
      await navigator.clipboard.writeText(box.value);
      this.desk.say('Copied.');
    } catch {
      // There is no clipboard on a page without HTTPS, and a browser may refuse it on any.
      box.focus();
      box.select();
      this.desk.say('This page may not use the clipboard. The text is selected for you to copy.');
    }
  }

  #codeView(advice: unknown, code: string): TemplateResult {
    return html`<p>${advice}</p>
      <label class="notation">
        <span>${ROUTES[this.route]}</span>
        <textarea readonly rows="6" .value=${code}></textarea>
      </label>
      ${buttonView('Copy', () => this.#copy(), { icon: 'copy', main: true, disabled: !code })}`;
  }

  #fileLink(name: string): unknown {
    return this.site
      ? html`<a href=${new URL(name, new URL(this.site, location.href)).href} download>${name}</a>`
      : name;
  }

  /** A frame and a link both need embed.html to be somewhere. */
  #hostedView(advice: unknown, code: (page: URL) => string): TemplateResult {
    const remember = (address: string) => {
      this.address = address;
      attempt(() => localStorage.setItem(ADDRESS_KEY, address));
    };
    const page = attempt(() =>
      this.site ? new URL('embed.html', new URL(this.site, location.href)) : new URL(this.address),
    );
    const example = 'https://example.com/embed.html';
    return html`${this.site ? nothing : textView('Where you have put embed.html', this.address, remember, { type: 'url', example })}
    ${this.#codeView(advice, page instanceof Error ? '' : code(page))}`;
  }

  #pictureView(board: Attributes): TemplateResult {
    if (['daily', 'lesson', 'pack'].includes(kindOf(board))) {
      return html`<p>This board shows many positions, so it has no one picture.</p>`;
    }
    const download = async (type: 'png' | 'svg') => {
      try {
        this.#download(
          `${this.name}.${type}`,
          type === 'png' ? await pngFile(board) : svgFile(board),
        );
      } catch (error) {
        this.desk.say(messageOf(error));
      }
    };
    return html`<p>For newsletters, forums and slides.</p>
      <div class="row">
        ${buttonView('Download PNG', () => download('png'), { main: true })}
        ${buttonView('Download SVG', () => download('svg'))}
      </div>`;
  }

  #routeView(board: Attributes): TemplateResult {
    switch (this.route) {
      case 'embed':
        return this.#codeView(
          html`For a site that allows scripts. Unzip ${this.#fileLink('blokus-board-scripts.zip')}
          into its top folder.`,
          embedCode(board),
        );
      case 'iframe':
        return this.#hostedView(
          html`For a site that strips scripts but allows frames. The frame loads
          ${this.#fileLink('embed.html')}, which you can host yourself.`,
          (page) => iframeCode(page, board),
        );
      case 'markdown':
        return this.#codeView(
          'For a site that is built with the Markdown plugin.',
          markdownCode(board),
        );
      case 'link':
        return this.#hostedView(
          'For chat and e-mail. The whole board is in the link, and pasting it here opens it again.',
          (page) => linkTo(page, board),
        );
      case 'picture':
        return this.#pictureView(board);
    }
  }

  #filesView(board: Attributes): TemplateResult {
    const save = (file: File) => this.#download(file.name, file);
    const hasMore = board.position && !isAllText(board);
    return html`<h2>Keep it</h2>
      <p>A file opens here again, on any device.</p>
      <div class="row">
        ${buttonView('Save a file', () => save(wholeFile(board, this.name)))}
        ${hasMore ? buttonView('Save only its text', () => save(textFile(board, this.name))) : nothing}
      </div>`;
  }

  #conversionView(): unknown {
    const kind = kindOf(this.value);
    const options = Object.fromEntries(
      CONVERTIBLE.map((name) => [name, DOCUMENT_KINDS[name].label]),
    );
    const convert = (name: KindName) => {
      const { mode, puzzle, kind: mix } = DOCUMENT_KINDS[name].start;
      this.desk.change({ mode, puzzle, kind: this.value.kind ?? mix });
    };
    if (!CONVERTIBLE.includes(kind)) return nothing;
    const field = selectView<KindName>('This board is', options, kind, convert);
    return foldView('Turn it into something else', wideView(field));
  }

  /** What `blokus-board check` would say. */
  #findingsView(board: Attributes, isRefused: boolean): TemplateResult {
    const findings = this.#findings.to(JSON.stringify(board), async (signal) => {
      const report = await inSlices(checking(board.position ?? '', settingsOf(board)), { signal });
      return report.findings;
    });
    if (!findings) return noteView({ text: 'Checking it…' });
    if (findings instanceof Error) return noteView({ text: findings.message, tone: 'bad' });
    if (!findings.length && !isRefused)
      return noteView({ text: 'Checked, and all is sound.', tone: 'good' });
    const findingView = (finding: Finding) => {
      const { item, severity } = finding;
      const canOpen = item && item.kind !== 'game';
      return noteView(
        { text: findingText(finding), tone: severity === 'fault' ? 'bad' : undefined },
        canOpen ? buttonView('Open it', () => this.edit(String(item.number))) : nothing,
      );
    };
    const { length } = findings.slice(MOST_FINDINGS);
    return html`${findings.slice(0, MOST_FINDINGS).map(findingView)}
    ${length ? html`<p>There are ${length} more.</p>` : nothing}`;
  }

  protected override render(): TemplateResult {
    const board = published(this.value);
    const isRefused =
      attempt(() => describeBoard(board.position ?? '', settingsOf(board))) instanceof Error;
    const routes = choicesView(
      'Way to publish',
      ROUTES,
      this.route,
      (route) => (this.route = route),
    );
    return html`<div class="stack narrow">
      <h2>Publish it</h2>
      <div class="stack close" role="status">${this.#findingsView(board, isRefused)}</div>
      ${isRefused ? html`<p>Readers could not open it until that is mended.</p>` : html`${routes} ${this.#routeView(board)}`}
      ${this.#filesView(board)} ${this.#conversionView()}
    </div>`;
  }
}

define('blokus-editor-share', Share);
