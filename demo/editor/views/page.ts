import { html, nothing, type TemplateResult } from 'lit/html.js';
import { boardOf, type Product, PRODUCTS, takes } from '../draft.js';
import type { Editor } from '../editor.js';
import type { Loading, Preview } from '../preview.js';
import type { TakeAway } from '../take-away.js';
import { buttonView, selectView } from './controls.js';
import { notationView, settingsView } from './fields.js';
import { takeAwayView } from './take-away.js';
import { workspaceView } from './workspace.js';

const PRODUCT_LABELS = Object.entries(PRODUCTS).map(
  ([name, { label }]) => [name as Product, label] as const,
);

function barView(editor: Editor): TemplateResult {
  const choose = (product: Product) => editor.chooseProduct(product);
  return html`<div class="bar">
    ${selectView('Make', PRODUCT_LABELS, editor.product, choose)}
    ${buttonView('Undo', () => editor.undo(), editor.canUndo)}
    ${buttonView('Redo', () => editor.redo(), editor.canRedo)}
    ${buttonView('Clear', () => editor.clear(), takes(editor.product, 'position'))}
  </div>`;
}

function verdictOf(loading: Loading): string {
  switch (loading.state) {
    case 'loading':
      return '';
    case 'loaded':
      return loading.verdict;
    case 'refused':
      return loading.message;
  }
}

export function pageView(editor: Editor, preview: Preview, takeAway: TakeAway): TemplateResult {
  const { loading } = preview;
  const hasPosition = takes(editor.product, 'position');
  return html`<section>
      <h2>1. Set it up</h2>
      ${barView(editor)} ${hasPosition ? workspaceView(editor) : nothing}
      <p id="verdict" class=${loading.state === 'refused' ? 'fault' : ''} role="status">
        ${verdictOf(loading)}
      </p>
      ${settingsView(editor)}
      <details ?hidden=${!hasPosition} open>
        <summary>As text</summary>
        ${notationView(editor)}
      </details>
    </section>
    <div>
      <section>
        <h2>2. Try it</h2>
        ${preview.board}
      </section>
      <section>
        <h2>3. Take it away</h2>
        ${takeAwayView(takeAway, boardOf(editor.draft), loading)}
      </section>
    </div>`;
}
