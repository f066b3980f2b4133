/** A second tap within this time and distance is taken as part of the first. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  /** The `data-key` of the control, which names what it would do. */
  readonly key?: string;
}

const lastTaps = new WeakMap<Node, Tap>();

/**
 * A click listener for a frame. It drops the second half of a double tap if the first has changed
 * what lies under the finger, and lets a control that is still the same be tapped at any speed.
 */
export const doubleTapGuard = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    // Keys and screen readers click with no count.
    if (!event.detail) return;
    const target = event.target as Element;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const key = target.closest<HTMLElement>('[data-key]')?.dataset.key;
    const last = lastTaps.get(target.getRootNode());
    const isSecondHalf =
      last &&
      time - last.time < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    if (isSecondHalf && key !== last.key) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      lastTaps.set(target.getRootNode(), { time, x, y, key });
    }
  },
};
