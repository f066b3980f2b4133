import { html, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Review } from '../../computer/review.js';
import { sentences } from '../../draw/phrases.js';
import { rounded } from '../../draw/shapes.js';
import { clamp } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import { focusTarget } from '../shell/focus.js';
import { handleKeys } from '../ui/keys.js';
import { nameOf } from '../ui/players.js';
import { indexAt, type ShownReview } from './moment.js';
import { leadAt } from './status.js';

/** The scale reaches at least this many points each way, so that a close game looks close. */
const LEAST_REACH = 10;
/** The text alternative gives the lead at about this many stops. */
const SAMPLES = 6;
/** A tap this near to a marked move is meant for it. */
const SNAP_PIXELS = 10;

/** The moves that Page Up and Page Down skip. */
const PAGE = 10;

type LeadPoint = [stop: number, lead: number];

/** The leads, with the marked moves and the reader's place. It is also a slider. */
export function graphView(shown: ShownReview, goTo: (index: number) => void): TemplateResult {
  const { words, stops, seats, review } = shown;
  const index = indexAt(shown.moment);
  const last = stops.length - 1;
  const { game } = stops[0];
  const sideView = (side: 0 | 1) => {
    const isDuel = game.rules.players === 2;
    const text = isDuel
      ? words('nameAhead', { name: nameOf(words, game, seats, side) })
      : words(side ? 'behind' : 'ahead');
    return html`<small .textContent=${text}></small>`;
  };
  const onDrag = (event: PointerEvent) => {
    const under = event.buttons === 1 && event.movementX ? stopUnder(shown, event, 0) : index;
    if (under !== index) goTo(under);
  };
  const by = (count: number) => () => goTo(clamp(index + count, 0, last));
  // Left, Right, Home and End work anywhere in the review.
  const keys = { arrowup: by(1), arrowdown: by(-1), pageup: by(PAGE), pagedown: by(-PAGE) };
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
      aria-valuetext=${describeStop(shown, index)}
      data-key="graph"
      @click=${(event: MouseEvent) => event.detail && goTo(stopUnder(shown, event, SNAP_PIXELS))}
      @pointermove=${onDrag}
      @keydown=${(event: KeyboardEvent) => handleKeys(event, keys)}
    >
      <svg aria-hidden="true">
        ${guard([review], () => plotView(review, last, game.colors))}
        <line class="here" x1=${here} x2=${here} y2="100%"></line>
      </svg>
      ${sideView(0)}${sideView(1)}
    </div>
    <p id="leads" hidden .textContent=${guard([review, words], () => describeGraph(shown))}></p>`;
}

function stopUnder(
  shown: ShownReview,
  { currentTarget, clientX }: MouseEvent,
  snap: number,
): number {
  const { left, width } = (currentTarget as Element).getBoundingClientRect();
  const last = shown.stops.length - 1;
  const at = clamp((clientX - left) / width, 0, 1) * last;
  const distanceTo = (index: number) => (Math.abs(index - at) * width) / last;
  const [index = Math.round(at)] = shown.review.mistakes
    .map((mistake) => mistake.index)
    .filter((each) => distanceTo(each) < snap)
    .sort((a, b) => distanceTo(a) - distanceTo(b));
  return index;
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
  const through = (points: LeadPoint[]) =>
    points.map(([at, lead]) => `${x(at)} ${y(lead)}`).join(' ');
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
const withCrossings = (leads: readonly number[]): LeadPoint[] =>
  leads.flatMap((lead, at): LeadPoint[] => {
    const next = leads.at(at + 1) ?? lead;
    const point: LeadPoint = [at, lead];
    return lead * next < 0 ? [point, [at + lead / (lead - next), 0]] : [point];
  });

const paint = (color: Color) => `var(--bb-${color})`;

const describeStop = (shown: ShownReview, index: number): string =>
  sentences(shown.words('atMove', { number: shown.stops[index].moveCount }), leadAt(shown, index));

function describeGraph(shown: ShownReview): string {
  const last = shown.stops.length - 1;
  const samples = Array.from({ length: SAMPLES }, (_, at) =>
    Math.ceil((last * (at + 1)) / SAMPLES),
  );
  const known = [...new Set(samples)].filter((index) => index < shown.review.leads.length);
  return sentences(...known.map((index) => describeStop(shown, index)));
}
