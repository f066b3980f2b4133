import { SURFACE_STRINGS } from '../surface/strings.js';

export const LIVE_DIAGRAM_STRINGS = {
  ...SURFACE_STRINGS,
  reset: 'Reset',
};
