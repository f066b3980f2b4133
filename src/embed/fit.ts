/** In pixels. Any narrower, and the controls would be too small to press. */
const MIN_WIDTH = 260;
const STEP = 8;

/**
 * Gives a board the greatest width at which the page does not scroll. Its height jumps where its
 * layout changes, so the widths are tried in turn. If none will do, the page scrolls.
 */
export function fitToWindow(board: HTMLElement): void {
  const page = document.documentElement;
  for (let width = innerWidth; width >= MIN_WIDTH; width -= STEP) {
    board.style.maxWidth = `${width}px`;
    if (page.scrollHeight <= page.clientHeight) return;
  }
  board.style.maxWidth = '';
}
