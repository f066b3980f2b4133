export const SHELL_STRINGS = {
  working: 'Working',
  cannotShow: 'This Blokus board cannot be shown.',
  partMissing: 'Part of this Blokus board could not be loaded.',
  retry: 'Try again',
  reload: 'Reload the page',
};
