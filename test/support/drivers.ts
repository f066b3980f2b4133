/** The Node half of input.ts: turns its commands into each engine's real input. */

/** Firefox, and the base for Chromium. */
function puppeteerDriver(page) {
  return {
    move: (x, y) => page.mouse.move(x, y),
    down: (button) => page.mouse.down({ button }),
    up: (button) => page.mouse.up({ button }),
    click: (x, y, button) => page.mouse.click(x, y, { button }),
    async wheel(x, y, deltaX, deltaY) {
      await page.mouse.move(x, y);
      await page.mouse.wheel({ deltaX, deltaY });
    },
    async press(keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    viewport: (width, height) => page.setViewport({ width, height }),
  };
}

async function chromiumDriver(page) {
  const devTools = await page.createCDPSession();
  return {
    ...puppeteerDriver(page),
    touch: (type, touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints }),
    async flick([x, y], [toX, toY]) {
      const now = Date.now() / 1000;
      for (const step of [0, 1, 2, 3, 4, 5]) {
        const type = step === 0 ? 'touchStart' : step < 5 ? 'touchMove' : 'touchEnd';
        const share = Math.min(step / 4, 1);
        const touchPoints = [{ x: x + (toX - x) * share, y: y + (toY - y) * share }];
        const timestamp = now + 0.03 * step;
        await devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
      }
    },
    touchScreen: (enabled) =>
      devTools.send('Emulation.setTouchEmulationEnabled', { enabled, maxTouchPoints: 2 }),
    media: (media, features) => devTools.send('Emulation.setEmulatedMedia', { media, features }),
  };
}

async function webkitDriver(browser) {
  const { Key } = await import('webdriverio');
  const codes = { ...Key, Meta: Key.Command, Enter: Key.Return };
  const buttons = ['left', 'middle', 'right'];
  const act = (type, actions) => browser.performActions([{ type, id: type, actions }]);
  const move = (x, y) => ({ type: 'pointerMove', duration: 0, x, y });
  const down = (button) => ({ type: 'pointerDown', button: buttons.indexOf(button) });
  const up = (button) => ({ type: 'pointerUp', button: buttons.indexOf(button) });
  // The driver scrolls by the difference from the last action, so it is given running totals.
  let turned = { deltaX: 0, deltaY: 0 };
  const key = (type) => (name) => ({ type, value: codes[name] ?? name });
  return {
    move: (x, y) => act('pointer', [move(x, y)]),
    down: (button) => act('pointer', [down(button)]),
    up: (button) => act('pointer', [up(button)]),
    click: (x, y, button) => act('pointer', [move(x, y), down(button), up(button)]),
    wheel(x, y, deltaX, deltaY) {
      turned = { deltaX: turned.deltaX + deltaX, deltaY: turned.deltaY + deltaY };
      return act('wheel', [{ type: 'scroll', x, y, ...turned }]);
    },
    press: (keys) =>
      act('key', [...keys.map(key('keyDown')), ...keys.toReversed().map(key('keyUp'))]),
    async viewport(width, height) {
      const frame = await browser.execute('return [innerWidth, innerHeight]');
      const outer = await browser.getWindowRect();
      await browser.setWindowRect(
        null,
        null,
        width + outer.width - frame[0],
        height + outer.height - frame[1],
      );
    },
  };
}

const drivers = new WeakMap();

function driverFor({ browser: launcher, id }) {
  const target = launcher.driver ?? launcher.getPage(id);
  const create = launcher.driver
    ? webkitDriver
    : launcher.name === 'Firefox'
      ? puppeteerDriver
      : chromiumDriver;
  if (!drivers.has(target)) drivers.set(target, create(target));
  return drivers.get(target);
}

export const inputPlugin = {
  name: 'input',
  async executeCommand({ command, payload, session }) {
    if (command !== 'input') return undefined;
    const [action, ...args] = payload;
    const driver = await driverFor(session);
    if (!driver[action]) throw new Error(`This engine's driver has no "${action}": skip the test.`);
    await driver[action](...args);
    return true;
  },
};
