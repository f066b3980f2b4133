/**
 * Real input, at viewport coordinates. Each call resolves once the page has had its events.
 *
 *   await mouse.move(x, y); await mouse.down(); await mouse.up(); await mouse.click(x, y);
 *   await press('Shift+Tab'); await press('r'); await press(' '); await wheel(x, y, 200);
 *   await touch.start(x, y); await touch.start(x, y, 1); await touch.end(1); await touch.cancel();
 *   await setViewport(360, 740); await emulate({ dark: true });
 *
 * Not every engine's driver can do everything: `(hasTouch ? it : it.skip)(…)`. After each test,
 * buttons and fingers are lifted, and the viewport (1000×800) and media are put back. Two quirks:
 * after a touch, Chromium says `(hover: none)` until the next file; and WebKit's Shift+Tab moves
 * the focus, but its `key` is `Unidentified`.
 */
import { executeServerCommand } from '@web/test-runner-commands';

export const engine = document.documentElement.dataset.engine as 'chromium' | 'firefox' | 'webkit';
export const hasTouch = engine === 'chromium';
export const hasMediaEmulation = engine === 'chromium';
/** In WebKit the button sticks, and spoils every later test. */
export const hasRightClick = engine !== 'webkit';
/** WebKit's window cannot be narrower than its toolbar; a narrow container works everywhere. */
export const hasPhoneViewport = engine !== 'webkit';

const VIEWPORT = [1000, 800] as const;
const send = (...command) => executeServerCommand('input', command);
const frame = () => new Promise(requestAnimationFrame);

/** Moves and scrolls are delivered with the next frame, after the driver has answered. */
async function sendAndSettle(...command) {
  await send(...command);
  await frame();
}

/** What to undo after the test, by name. */
const leftovers = new Map<string, () => Promise<unknown>>();

export const mouse = {
  move: (x: number, y: number) => sendAndSettle('move', Math.round(x), Math.round(y)),
  down(button = 'left') {
    leftovers.set(button, () => mouse.up(button));
    return sendAndSettle('down', button);
  },
  up(button = 'left') {
    leftovers.delete(button);
    return sendAndSettle('up', button);
  },
  click: (x: number, y: number, button = 'left') =>
    sendAndSettle('click', Math.round(x), Math.round(y), button),
};

/** The scrolling that follows may take a few frames: wait for it with `waitUntil`. */
export const wheel = (x: number, y: number, deltaY: number, deltaX = 0) =>
  sendAndSettle('wheel', Math.round(x), Math.round(y), deltaX, deltaY);

/** A `KeyboardEvent.key`, after any modifiers: `Enter`, `Control+z`, `Shift+R`. */
export function press(chord: string) {
  const keys = chord.split(/\+(?=.)/);
  const key = keys.pop()!;
  const shifted = keys.includes('Shift') && key.length === 1 ? key.toUpperCase() : key;
  return send('press', [...keys, shifted]);
}

const fingers = new Map<number, { id: number; x: number; y: number }>();

async function putFinger(type: string, x: number, y: number, id: number) {
  fingers.set(id, { id, x, y });
  await sendAndSettle('touch', type, [...fingers.values()]);
}

/** The last argument says which finger: 0 unless given. */
export const touch = {
  /** Makes the device a phone, with `(pointer: coarse)`. The first touch does it too. */
  async enable() {
    if (leftovers.has('touch')) return;
    leftovers.set('touch', async () => {
      if (fingers.size) await touch.cancel();
      await send('touchScreen', false);
    });
    await sendAndSettle('touchScreen', true);
  },
  async start(x: number, y: number, finger = 0) {
    await touch.enable();
    await putFinger('touchStart', x, y, finger);
  },
  move: (x: number, y: number, finger = 0) => putFinger('touchMove', x, y, finger),
  async end(finger = 0) {
    const lifted = fingers.get(finger);
    fingers.delete(finger);
    await sendAndSettle('touch', 'touchEnd', [lifted]);
  },
  async cancel() {
    fingers.clear();
    await sendAndSettle('touch', 'touchCancel', []);
  },
  /** A quick swipe. Its events are stamped 30 ms apart, however slow the machine is. */
  async flick(from: [number, number], to: [number, number]) {
    await touch.enable();
    await sendAndSettle('flick', from, to);
  },
  async tap(x: number, y: number) {
    await touch.start(x, y);
    await touch.end();
  },
};

async function resize(width: number, height: number) {
  const fits = () => innerWidth === width && innerHeight === height;
  const deadline = performance.now() + 10_000;
  if (!fits()) await send('viewport', width, height);
  while (!fits()) {
    if (performance.now() > deadline)
      throw new Error(`The viewport is ${innerWidth}×${innerHeight}, not ${width}×${height}.`);
    await frame();
  }
  await frame();
}

export function setViewport(width: number, height: number) {
  leftovers.set('viewport', () => resize(...VIEWPORT));
  return resize(width, height);
}

/** Whatever is not named is switched off. */
export function emulate({
  dark = false,
  forcedColors = false,
  reducedMotion = false,
  print = false,
}) {
  leftovers.set('media', () => send('media', '', []));
  return sendAndSettle('media', print ? 'print' : '', [
    { name: 'prefers-color-scheme', value: dark ? 'dark' : 'light' },
    { name: 'forced-colors', value: forcedColors ? 'active' : 'none' },
    { name: 'prefers-reduced-motion', value: reducedMotion ? 'reduce' : 'no-preference' },
  ]);
}

before(() => resize(...VIEWPORT));

afterEach(async () => {
  for (const undo of leftovers.values()) await undo();
  leftovers.clear();
  scrollTo(0, 0);
});
