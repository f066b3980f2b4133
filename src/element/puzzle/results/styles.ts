import { css, unsafeCSS } from 'lit';

/** A puzzle with more pieces than this has several lights running at once. */
const GLINTS = 10;

const glintDelays = Array.from(
  { length: GLINTS },
  (_, index) =>
    `[part='glint']:nth-child(${GLINTS}n + ${index + 1}) { animation-delay: ${250 + 110 * index}ms; }`,
);

export const RESULT_STYLES = css`
  .ending {
    display: grid;
    gap: 0.25em;
    margin: auto;
    padding: 0.25em;
    font-size: 0.875em;
    text-align: center;
  }
  .reminder {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
  }
  .reminder button {
    flex: none;
    min-height: 2.4em;
  }
  .outlook:empty {
    display: none;
  }
  .share-text {
    -webkit-user-select: all;
    user-select: all;
  }
  [part='glint'] {
    opacity: 0;
    animation: glint 0.55s ease-in-out;
  }
  ${unsafeCSS(glintDelays.join(''))}
  @keyframes glint {
    40% {
      opacity: 0.75;
    }
  }
  .confetti,
  .confetti i {
    position: absolute;
    top: 50%;
    left: 50%;
    pointer-events: none;
  }
  .confetti i {
    width: 0.8em;
    height: 0.8em;
    border-radius: 20%;
    opacity: 0;
    animation: burst 1.4s ease-out;
  }
  @keyframes burst {
    0%,
    70% {
      opacity: 1;
    }
    to {
      transform: translate(var(--bb-far)) rotate(1turn);
    }
  }

  .counts {
    display: flex;
    flex: 1;
    margin: 0;
    text-align: center;
  }
  .counts div {
    display: flex;
    flex: 1 1 auto;
    flex-direction: column-reverse;
    justify-content: start;
  }
  .counts dt {
    font-size: 0.75em;
  }
  .counts dd {
    margin: 0;
    font-size: 1.5em;
    font-weight: 700;
  }
  .times {
    margin-block: auto;
    border-collapse: collapse;
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
  }
  .times :is(th, td) {
    padding: 0.15em 0.25em;
    font-weight: 400;
    text-align: end;
  }
  .results {
    width: min(100cqw, 30em);
    height: 100cqh;
    overflow: auto;
  }
  .results .times {
    width: 100%;
    line-height: 2;
  }
  .results td {
    white-space: nowrap;
  }
  .times th:first-child,
  .times td:first-child {
    text-align: start;
  }
  .times thead th {
    border-bottom: 1px solid var(--bb-line);
    font-size: 0.86em;
  }

  .calendar {
    display: flex;
    flex-direction: column;
    gap: 0.2em;
    width: min(100cqw, 30em);
    height: min(100cqh, 28em);
  }
  .calendar .bar {
    flex: none;
  }
  .days {
    display: grid;
    flex: 1;
    grid-template: auto repeat(6, minmax(0, 1fr)) / repeat(7, 1fr);
    gap: 2px;
    min-height: 0;
    font-size: 0.875em;
    text-align: center;
  }
  .days button {
    flex-flow: row wrap;
    place-content: center;
    gap: 0 0.15em;
    padding: 0;
    line-height: 1;
    opacity: 1;
    white-space: nowrap;
  }
  .days b {
    flex-basis: 100%;
    font-size: 0.8em;
  }
  .no-puzzle {
    align-self: center;
    opacity: 0.7;
  }
  .days [aria-current] {
    border: 2px solid;
  }
  .days .daySolved {
    background: color-mix(in srgb, var(--bb-green) 40%, transparent);
  }
  .days .dayLate {
    background: color-mix(in srgb, var(--bb-yellow) 35%, transparent);
  }
  .days .dayGivenUp {
    background: color-mix(in srgb, var(--bb-red) 25%, transparent);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.9em;
    font-size: 0.75em;
  }
  @container (min-width: 36em) {
    @media screen and (min-height: 33.01em) {
      .ending,
      .times {
        margin-block: 0 0.5em;
      }
    }
  }
`;
