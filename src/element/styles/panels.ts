import { css } from './css.js';

export const panels = css`
  .scoreboard {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    list-style: none;
  }
  .scoreboard li {
    position: relative;
    display: flex;
    flex: 1 1 4em;
    flex-wrap: wrap;
    gap: 0.1em 0.4em;
    padding: 0.15em 0.2em;
    border: 2px solid var(--own, transparent);
    border-radius: var(--radius);
    background: var(--tint);
  }
  .scoreboard .double {
    flex: 2 1 8em;
  }
  .scoreboard [aria-current] {
    background: color-mix(in srgb, var(--own) 16%, transparent);
    font-weight: 700;
  }
  .scoreboard p {
    display: flex;
    align-items: center;
    gap: 0.2em;
    width: 100%;
    font-size: clamp(0.69em, 2.2cqw, 0.95em);
  }
  .scoreboard bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .scoreboard b {
    flex: none;
  }
  .scoreboard i {
    position: absolute;
    inset-inline-end: 0.2em;
    bottom: 0.1em;
  }
  .scoreboard b,
  .headline span {
    margin-inline-start: auto;
    font-variant-numeric: tabular-nums;
  }
  .scoreboard div {
    flex: 1;
  }
  .scoreboard .hand {
    width: 100%;
    height: clamp(1.4em, 5.5cqw, 2.4em);
  }
  .out {
    opacity: 0.35;
  }

  .headline,
  .bar,
  .hands {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .headline span {
    flex: none;
  }
  .headline progress {
    width: 3em;
  }
  .notice,
  .notes,
  .sheet,
  .result,
  .caption {
    font-size: 0.875em;
  }
  .notice {
    min-height: 2.5em;
  }
  p.good,
  p.bad,
  p.news,
  .error {
    padding-inline-start: 0.5em;
    border-inline-start: 4px solid var(--tone, var(--accent));
  }
  .good {
    --tone: var(--green);
  }
  .bad,
  .error {
    --tone: var(--red);
  }
  .error {
    padding: 0.75em;
    background: var(--tint);
  }

  .bar {
    flex: 1 1 16em;
    min-height: 2em;
  }
  .bar > :first-child {
    flex: 1 1 5em;
  }
  .bar small {
    display: block;
    font-size: 0.75em;
  }
  .bar button,
  .bar input {
    height: 2.3em;
    padding: 0 0.5em;
    font-size: 0.875em;
  }
  .bar button {
    position: relative;
    flex: none;
  }
  .header .segments {
    flex: 1 1 16em;
  }
  .task {
    min-height: 3.75em;
    font-size: 0.94em;
  }

  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.4em;
    padding: 0.5em;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .sheet .controls button {
    flex-direction: row;
    min-height: 3em;
    padding: 0 0.4em;
  }
  .sheet .icon,
  .sheet p:empty {
    display: none;
  }
  .sheet .icon + span {
    font-size: 1em;
  }
  #question,
  .share-text {
    margin: auto;
    padding: 0.5em;
    text-align: center;
  }
  .share-text {
    user-select: all;
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }

  .result {
    margin-bottom: auto;
    border-collapse: collapse;
  }
  .result th,
  .result td {
    padding: 0.2em;
    border-bottom: 1px solid var(--line);
    font-weight: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .result td:last-child {
    text-align: right;
    white-space: nowrap;
  }
  .winner {
    font-weight: 700;
  }

  .notes,
  .moves {
    position: relative;
    overflow: auto;
  }
  .notes {
    flex: 1 1 0;
    min-height: 6.25em;
  }
  .comment {
    white-space: pre-line;
  }
  .moves,
  .variations {
    display: flex;
    gap: 0.2em;
  }
  .variations {
    flex-wrap: wrap;
    margin-bottom: 0.3em;
  }
  .moves {
    flex: none;
    font-size: 0.8em;
    scrollbar-width: thin;
  }
  .moves button,
  .variations button {
    position: relative;
    flex: none;
    min-height: 2.2em;
    white-space: nowrap;
  }
  [type='range'] {
    height: 1.5em;
  }

  .hands .hand {
    flex: 1;
  }
  .caption {
    text-align: center;
  }
`;
