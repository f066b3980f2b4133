import { html, nothing, type TemplateResult } from 'lit/html.js';
import { capitalized } from '../../draw/phrases.js';
import { COLORS } from '../../engine/colors.js';
import { addDays, puzzleNumber } from '../../puzzle/daily.js';
import type { Difficulty } from '../../puzzle/grade.js';
import type { Host } from '../host.js';
import { buttonView } from './controls.js';

export const puzzleBar = (title: string): TemplateResult =>
  html`<p class="bar"><b dir="auto">${title}</b></p>`;

/** The puzzle's number and date, and the way to other days up to `latest`. */
export function dayView(
  host: Host,
  date: string,
  latest: string,
  goTo: (date: string) => void,
): TemplateResult {
  const earliest = addDays(date, 1 - Math.max(1, puzzleNumber(date)));
  const onChange = ({ target }: Event) => {
    const { value, validity } = target as HTMLInputElement;
    if (value && validity.valid) goTo(value);
  };
  return html`<div class="bar">
    <b>${host.words('puzzleNumber', { number: puzzleNumber(date) })}</b>
    ${buttonView(host, { name: 'dayBefore', disabled: date <= earliest, run: () => goTo(addDays(date, -1)) })}
    <input
      type="date"
      aria-label=${host.words('day')}
      min=${earliest}
      max=${latest}
      .value=${date}
      required
      @change=${onChange}
    />
    ${buttonView(host, { name: 'dayAfter', disabled: date >= latest, run: () => goTo(addDays(date, 1)) })}
  </div>`;
}

export const difficultyView = (
  host: Host,
  current: Difficulty,
  solved: readonly string[],
  choose: (difficulty: Difficulty) => void,
): TemplateResult =>
  html`<div class="segments" role="group" aria-label=${host.words('difficulty')}>
    ${(['easy', 'medium', 'hard'] as const).map((name) =>
      buttonView(host, {
        name,
        label: capitalized(host.words(name)) + (solved.includes(name) ? ' ✓' : ''),
        pressed: name === current,
        run: () => name === current || choose(name),
      }),
    )}
  </div>`;

/** Plain sentences with no grid of emoji, so that it spoils nothing and reads well aloud. */
export function shareText({ words }: Host, title: string, elapsed: number, hints: number): string {
  const [minutes, seconds] = [Math.floor(elapsed / 60), Math.floor(elapsed % 60)];
  const time = [
    minutes && words('minutes', { count: minutes }),
    (seconds || !minutes) && words('seconds', { count: seconds }),
  ];
  return words('shareText', {
    title,
    time: time.filter((part) => typeof part === 'string'),
    hints: words(hints ? 'hints' : 'noHints', { count: hints }),
  });
}

export const solvedView = (share: string): TemplateResult =>
  html`${share ? html`<p class="share-text">${share}</p>` : nothing}`;

export const confettiView = (): TemplateResult =>
  html`<div class="confetti">
    ${Array.from({ length: 28 }, (_, index) => html`<i class=${COLORS[index % 4]} .style=${`rotate:${index * 47}deg;--far:${24 + ((index * 12) % 30)}cqmin`}></i>`)}
  </div>`;
