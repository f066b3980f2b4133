import { html, type TemplateResult } from 'lit/html.js';
import type { Sheet, Table } from '../modes/table.js';
import { type Action, controlsView } from './controls.js';
import type { TableParts } from './table.js';

const AIDS = { corners: 'showCorners', forbidden: 'showForbidden', gains: 'showGains' } as const;

/** The menu, or a question. It is not modal, so the focus is never trapped. */
export function sheetView(
  table: Table,
  sheet: Sheet,
  { menu = [], note }: TableParts,
): TemplateResult {
  const { host } = table;
  const close = () => table.open();
  if (sheet !== 'menu') {
    const confirm = () => table.ask(false, sheet.answer, sheet.run);
    return html`<div class="sheet" role="group" aria-labelledby="question">
      <p id="question">${host.words(sheet.question)}</p>
      ${controlsView(host, [
        { name: 'keepGoing', run: close },
        { name: sheet.answer, main: true, run: confirm },
      ])}
    </div>`;
  }
  const aids = Object.entries(AIDS).map(([overlay, name]): Action => {
    const pressed = table.figure.overlays.some((each) => each.name === overlay);
    const run = () => {
      const others = table.figure.overlays.filter((each) => each.name !== overlay);
      table.aids = [
        ...others.map((each) => [each.color, each.name].filter(Boolean).join(':')),
        pressed ? '' : overlay,
      ].join(' ');
      host.redraw();
    };
    return { name, pressed, run };
  });
  return html`<div class="sheet" role="group" aria-label=${host.words('menu')}>
    ${controlsView(host, aids)}
    <p>${note}</p>
    <p class="keys">${host.words('keys')}</p>
    ${controlsView(host, [...menu, { name: 'close', run: close }])}
  </div>`;
}
