import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Review } from '../../computer/review.js';
import { sentences } from '../../draw/phrases.js';
import { rounded } from '../../draw/shapes.js';
import type { Color } from '../../engine/colors.js';
import { focusTarget } from '../shell/focus.js';
import { clamp } from '../ui/clamp.js';
import { nameOf } from '../ui/players.js';
import type { ReviewMode } from './mode.js';
import { leadAt } from './status.js';

/** The scale reaches at least this many points each way, so that a close game looks close. */
const LEAST_REACH = 10;
/** The text alternative gives the lead at about this many stops. */
const SAMPLES = 6;
/** A tap this near to a marked move is meant for it. */
const SNAP_PIXELS = 10;

type Point = [stop: number, lead: number];

/** The leads, with the marked moves and the reader's place. It is also a slider. */
export function graphView(mode: ReviewMode): TemplateResult {
  const { words, subject, index, analysis } = mode;
  const { review } = analysis;
  const last = subject.stops.length - 1;
  const { game } = subject.stops[0];
  const sideView = (side: 0 | 1) => {
    const isDuel = game.rules.players === 2;
    const text = isDuel
      ? words('nameAhead', { name: nameOf(words, game, subject.seats(), side) })
      : words(side ? 'behind' : 'ahead');
    return html`<small .textContent=${text}></small>`;
  };
  const here = `${(100 * index) / last}%`;
  return html`<div
      class="graph"
      ${focusTarget('graph')}
      role="slider"
      tabindex="0"
      aria-label=${words('leadGraph')}
      aria-describedby="leads"
      aria-valuemax=${last}
      aria-valuenow=${index}
      aria-valuetext=${describeStop(mode, index)}
      data-key="graph"
      @click=${(event: MouseEvent) => event.detail && point(mode, event, SNAP_PIXELS)}
      @pointermove=${(event: PointerEvent) => isDrag(event) && point(mode, event, 0)}
    >
      <svg aria-hidden="true">
        ${guard([review], () => plotView(review, last, game.colors))}
        <line class="here" x1=${here} x2=${here} y2="100%"></line>
      </svg>
      ${sideView(0)}${sideView(1)}
    </div>
    <p id="leads" hidden .textContent=${guard([review, words], () => describeGraph(mode))}></p>`;
}

const isDrag = ({ buttons, movementX }: PointerEvent): boolean => buttons === 1 && movementX !== 0;

function point(mode: ReviewMode, { currentTarget, clientX }: MouseEvent, snap: number): void {
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  const last = mode.subject.stops.length - 1;
  const at = clamp((clientX - left) / width, 0, 1) * last;
  const distanceTo = (index: number) => (Math.abs(index - at) * width) / last;
  const [index = Math.round(at)] = mode.analysis.review.mistakes
    .map((mistake) => mistake.index)
    .filter((each) => distanceTo(each) < snap)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  if (snap || index !== mode.index) mode.show({ kind: 'game', index });
}

/** Two players share one line, filled in the leader's colour. More have a line each. */
function plotView({ leads, mistakes }: Review, last: number, colors: readonly Color[]): unknown {
  const isDuel = leads[0]?.length === 2;
  const series = (isDuel ? [0] : [...(leads[0]?.keys() ?? [])]).map((player) =>
    leads.map((each) => each[player]),
  );
  const highest = Math.max(LEAST_REACH, ...series.flat());
  const lowest = Math.min(-LEAST_REACH, ...series.flat());
  // Each side keeps a third of the height, so that a one-sided game's line clears the labels.
  const top = Math.max(highest, -lowest / 2);
  const bottom = Math.min(lowest, -highest / 2);
  const x = (index: number) => rounded((100 * index) / last);
  const y = (lead: number) => rounded(8 + (84 * (top - lead)) / (top - bottom));
  const through = (points: Point[]) => points.map(([at, lead]) => `${x(at)} ${y(lead)}`).join(' ');
  const areaView = (player: number, limit: (a: number, b: number) => number) => {
    const edge = through(withCrossings(series[0]).map(([at, lead]) => [at, limit(lead, 0)]));
    return svg`<path class="lead" fill=${paint(colors[player])} d="M0 ${y(0)} ${edge}V${y(0)}"></path>`;
  };
  const lineView = (values: number[], player: number) =>
    svg`<polyline stroke=${isDuel ? 'currentColor' : paint(colors[player])} points=${through([...values.entries()])}></polyline>`;
  return svg`<svg viewBox="0 0 100 100" preserveAspectRatio="none">
      ${isDuel ? [areaView(0, Math.max), areaView(1, Math.min)] : []}
      <path class="even" d="M0 ${y(0)}H100"></path>
      ${series.map(lineView)}
    </svg>
    ${mistakes.map(({ index, player }) => {
      const lead = series[isDuel ? 0 : player][index];
      return svg`<circle cx="${x(index)}%" cy="${y(lead)}%" r="4.5" fill=${paint(colors[player])}></circle>`;
    })}`;
}

/** Adds the points between two stops at which the lead changes hands. */
const withCrossings = (leads: readonly number[]): Point[] =>
  leads.flatMap((lead, at): Point[] => {
    const next = leads.at(at + 1) ?? lead;
    const point: Point = [at, lead];
    return lead * next < 0 ? [point, [at + lead / (lead - next), 0]] : [point];
  });

const paint = (color: Color) => `var(--bb-${color})`;

const describeStop = (mode: ReviewMode, index: number): string =>
  sentences(
    mode.words('atMove', { number: mode.subject.stops[index].moveCount }),
    leadAt(mode, index),
  );

function describeGraph(mode: ReviewMode): string {
  const last = mode.subject.stops.length - 1;
  const samples = Array.from({ length: SAMPLES }, (_, at) =>
    Math.ceil((last * (at + 1)) / SAMPLES),
  );
  const known = [...new Set(samples)].filter((index) => index < mode.analysis.review.leads.length);
  return sentences(...known.map((index) => describeStop(mode, index)));
}
