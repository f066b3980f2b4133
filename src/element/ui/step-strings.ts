/** For the buttons that step through a replay, a lesson or a diagram's moves. */
export const STEP_STRINGS = {
  toStart: 'Start',
  back: 'Back',
  forward: 'Forward',
  toEnd: 'End',
  autoplay: 'Play',
  pause: 'Pause',
};
