/**
 * The sizes that the element and its prerendered picture share, so that nothing moves when one takes
 * the other's place. The element's styles have each as a custom property, such as `--bb-gap`.
 */
export const MEASURES = {
  /** The text size, which is the unit of the rest. */
  font: 'max(1rem,16px)',
  widest: '52em',
  tint: 'color-mix(in srgb,currentColor 6%,transparent)',

  /** A framed board is as tall as it is wide, and this much more for its hand and buttons. */
  'frame-extra': '18em',
  /** Its least height, where the hand is under the board and where it is beside it. */
  'narrow-least': '30em',
  'wide-least': '18em',
  'wide-most': '38em',

  'figure-width': '30em',
  /** This keeps two diagrams in a row apart. */
  'figure-top': '.75em',
  edge: '2px',
  gap: '.35em',
  square: 'var(--blokus-square,2.25em)',
  small: '.875em',
  'caption-width': 'calc(max(30rem,480px) - 4px)',

  /** The most that a live diagram's board may take, so that all around it fits on the screen too. */
  'live-height': 'max(100svh - 16em,10em)',
  'sideways-height': 'calc(max(100svh,18em) - .75em - 2px)',
  'sideways-columns': 'min(100svh,100% - 18em) 1fr',
  'side-gap': '.25em',
  notice: '2.5em',
  button: '2.75em',
  segment: '2.3em',
  'tray-row': '2.15em',
  'short-tray': '3.4em',
  /** In the rivals' own text size, which is `rival-text`. */
  'rival-hands': '3em',
  'rival-text': '.8em',
};

/** The text styles that a page could otherwise pass down. */
export const TEXT_RESET =
  'font-style:normal;font-weight:400;line-height:1.25;letter-spacing:normal;word-spacing:normal;' +
  'text-align:start;text-indent:0;text-shadow:none;text-transform:none;white-space:normal;' +
  'overflow-wrap:break-word';

/** Paper is white, however dark the page is. */
export const ON_PAPER =
  'color:#000;color-scheme:light;background:#fff;--blokus-board:#f4f4f4;--blokus-grid:#ccc;' +
  '-webkit-print-color-adjust:exact;print-color-adjust:exact';
