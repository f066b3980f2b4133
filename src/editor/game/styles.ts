import { css } from 'lit';

export const gameStyles = css`
  .game blokus-editor-board {
    --above: 3em;
  }
  .game .stack:has(> blokus-editor-board) {
    gap: 0.3em;
  }
  .game-steps {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  .game-steps p {
    display: grid;
    flex: 1;
    line-height: 1.1;
    text-align: center;
  }
  .game-steps button {
    width: 3.2em;
  }
  .game .best {
    min-height: 2.6em;
  }
  .move-marks button {
    flex-direction: column;
    gap: 0;
    padding-inline: 1px;
    line-height: 1.1;
  }
  .move-marks small {
    font-size: 0.68em;
  }
  .game .moves,
  .game .variations {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
    font-size: 0.85em;
  }
  .game .moves {
    max-height: 9.2em;
    overflow: auto;
  }
  @container (min-width: 40em) {
    .game .moves {
      max-height: 17em;
    }
  }
  .game .moves button {
    position: relative;
    flex: none;
    gap: 0.2em;
    padding-inline: 0.35em;
  }
  .game .moves [aria-current='false'] {
    background: none;
  }
  .game .unseen {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
