import type { BlokusBoard } from '../../src/element/index.js';
import { find } from '../common/dom.js';
import { recall } from '../common/remembered.js';
import { STARTERS } from '../starters.js';

/** A release kept the reader's choice here. The pack's own bookmark comes first. */
const chosen = recall('blokus-chosen-starter');

const puzzles = STARTERS.map(({ name, blurb, position, solution }) =>
  [`puzzle: ${name}`, `text: ${blurb}`, position, solution ? `solution: ${solution}` : ''].join(
    '\n',
  ),
);

Object.assign(find<BlokusBoard>('#starter'), {
  position: puzzles.join('\n'),
  step: Math.max(1, STARTERS.findIndex(({ name }) => name === chosen) + 1),
});
