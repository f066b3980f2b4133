import { SURFACE_STRINGS } from '../surface/strings.js';

export const LIVE_DIAGRAM_STRINGS = {
  ...SURFACE_STRINGS,
  reset: 'Reset',
  allDown: 'Every piece is placed. Well done!',
  allowedButStuck: {
    one: 'That is allowed, but now there is no room for the piece that is left.',
    other: 'That is allowed, but now there is no room for the {count} pieces that are left.',
  },
};
