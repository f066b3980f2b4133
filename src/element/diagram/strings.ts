import { FIGURE_PHRASES } from '../../draw/phrases.js';
import { PASS_PHRASES } from '../../draw/verdict.js';

export const DIAGRAM_STRINGS = {
  ...FIGURE_PHRASES,
  ...PASS_PHRASES,
  afterMove: 'After move {step} of {steps}.',
};

export const LIVE_DIAGRAM_STRINGS = {
  reset: 'Reset',
  allDown: 'Every piece is placed. Well done!',
  allowedButStuck: {
    one: 'That is allowed, but now there is no room for the piece that is left.',
    other: 'That is allowed, but now there is no room for the {count} pieces that are left.',
  },
};
