import { FIGURE_PHRASES } from '../../draw/phrases.js';
import { PASS_PHRASES } from '../../draw/verdict.js';

export const DIAGRAM_STRINGS = {
  ...FIGURE_PHRASES,
  ...PASS_PHRASES,
  afterMove: 'After move {step} of {steps}.',
};
