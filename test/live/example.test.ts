/** demo/examples/live, installed from the tarball as its README says. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { blankPage } from '../package/pages.js';
import { evaluate, project, run, TARBALL } from '../package/project.js';
import { click, holds, place, seen } from '../package/site.js';
import { startServer } from './servers.js';

it('an app plays on two devices with a Y.Doc of its own', async (test) => {
  const cwd = project([TARBALL], 'live');
  run(cwd, 'npm', 'run', 'build');
  const onServer = "console.log(typeof (await import('blokus-board/live')).shareBoard)";
  assert.equal(evaluate(cwd, onServer), 'function');
  const server = await startServer({ cwd, folder: 'rooms', script: join(cwd, 'server.js') });
  test.after(server.kill);

  const pages = [];
  for (const [piece, square] of [
    ['I1', 'e10'],
    ['I1', 'j5'],
  ]) {
    const page = await blankPage(test);
    await page.goto(pages[0]?.url() ?? `${server.url}app.html`);
    await page.waitForFunction(() => document.querySelector('#sit').onclick);
    await holds(page, pages.length ? 'e10' : '');
    await click(page, '#sit');
    await place(page, piece, square);
    pages.push(page);
  }
  await click(pages[1], '#undo');
  await pages[0].bringToFront();
  await holds(pages[0], 'e10 j5');
  await pages[0].waitForFunction(
    () => document.querySelector('#undo').textContent === 'Agree to undo',
  );
  await click(pages[0], '#undo');
  await holds(pages[0], 'e10');
  await pages[0].goto(server.url);
  await click(pages[0], 'blokus-board >>> .opponent');
  assert.match(
    await (await seen(pages[0], 'blokus-board >>> select')).evaluate((each) => each.textContent),
    /A friend, live/,
  );
});
