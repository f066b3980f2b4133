import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Host } from '../host.js';
import type { Step } from '../../lesson/parse.js';
import { buttonView } from './controls.js';

/** Where the reader is, and what to do. A whole game needs the room, so it goes without the text. */
export function lessonHeader(
  host: Host,
  steps: readonly Step[],
  index: number,
  brief: boolean,
  goTo: (index: number) => void,
): TemplateResult {
  const step = steps[index];
  const chapter = steps.filter((other) => other.chapter === step.chapter);
  const place = host.words('stepNumber', {
    number: chapter.indexOf(step) + 1,
    count: chapter.length,
  });
  return html`<div class="bar">
      <p>
        <small>${step.chapter ? `${step.chapter} · ` : ''}${place}</small
        ><b dir="auto">${step.title}</b>
      </p>
      ${buttonView(host, { name: 'back', disabled: !index, run: () => goTo(index - 1) })}
      ${buttonView(host, { name: 'forward', disabled: !steps[index + 1], run: () => goTo(index + 1) })}
    </div>
    ${brief ? nothing : html`<p class="task" dir="auto">${step.text}</p>`}`;
}
