export const TUNE = {
  explore: 0.6,
  expand: 2,
  soft: 3,
  open: 0.5,
  width: 32,
  sharp: 1,
  fpu: 0.05,
  mix: 0,
};
