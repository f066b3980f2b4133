/** In pixels. Any narrower, and the controls would be too small to press. */
const MIN_WIDTH = 260;
const STEP = 8;

/** In pixels. A screen that is lower is a phone's, held sideways. */
const LOW_SCREEN = 500;
/** What a phone's browser leaves of the screen's height. */
const SHARE_OF_SCREEN = 0.8;

export function fitToWindow(board: HTMLElement): void {
  fitToFrame(board);
  // An iPhone gives the same width and height however it is held.
  const isSideways = screen.orientation.type.startsWith('landscape');
  const height = isSideways ? Math.min(screen.width, screen.height) : screen.height;
  // A frame that is taller than the screen cannot shrink itself, so the board shrinks inside it.
  const isTooTall = height < LOW_SCREEN && innerHeight > height;
  board.style.scale = isTooTall
    ? String(Math.min(1, (SHARE_OF_SCREEN * height) / board.offsetHeight))
    : '';
}

/**
 * Gives a board the greatest width at which the page does not scroll. Its height jumps where its
 * layout changes, so the widths are tried in turn. If none will do, the page scrolls.
 */
function fitToFrame(board: HTMLElement): void {
  const page = document.documentElement;
  for (let width = innerWidth; width >= MIN_WIDTH; width -= STEP) {
    board.style.maxWidth = `${width}px`;
    if (page.scrollHeight <= page.clientHeight) return;
  }
  board.style.maxWidth = '';
}
