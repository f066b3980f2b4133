import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { parse, serialize } from 'parse5';
import { renderSvg } from '../../src/draw/index.js';
import { prerender } from '../../src/publish/prerender.js';
import { dailyPuzzle, randomPuzzle } from '../../src/puzzle/index.js';
import { CORNER, RECORD, scratch } from './scratch.js';

const board = (attributes, content = '') => `<blokus-board ${attributes}>${content}</blokus-board>`;
const diagram = (attributes = '') =>
  board(`mode="diagram" ${attributes}`, `<pre>\n${CORNER}</pre>`);
const PICTURE = /<span slot="picture".*?(?:<\/span>){3,}/gs;
const saidIn = (html) => /aria-label="(Blokus board.*?)"/.exec(html)?.[1];
const said = async (html, options) => saidIn(await prerender(html, options));

describe('prerender', () => {
  it('adds a picture with its text alternative, verdict and caption', async () => {
    const html = await prerender(diagram('trial="c2,c3" caption="A side"'));
    assert.equal(saidIn(html), 'Blokus board, 4 by 4. Blue has V3 on a1 b1 b2. Blue tries c2 c3.');
    assert.match(html, /never along a side\.<\/span>.*>A side<\/span>/);
    assert.doesNotMatch(html, / id=|NaN|undefined/);
  });

  it('turns the picture as renderSvg does, towards the colour of `orientation`', async () => {
    const turnsIn = (markup) => [...new Set(markup.match(/rotate\(\d+\)/g))];
    const html = await prerender(board('mode="replay" orientation="blue" moves="t1"'));
    assert.deepEqual(turnsIn(html), ['rotate(90)']);
    assert.deepEqual(turnsIn(renderSvg('', { orientation: 'blue' })), ['rotate(270)']);
    assert.throws(() => renderSvg('', { orientation: 'north' }), /orientation cannot be "north"/);
  });

  it('draws the shapes that renderSvg draws', async () => {
    const pathsOf = (markup) => markup.match(/ d="[^"]*"|>[^<]+<\/text>/g);
    for (const show of ['corners hands', 'pieces turns', 'scores board']) {
      const html = await prerender(diagram(`show="${show}" marks="c3=A"`));
      assert.deepEqual(pathsOf(html), pathsOf(renderSvg(CORNER, { show, marks: 'c3=A' })), show);
    }
  });

  it('changes no other byte, and nothing on a second run', async () => {
    const part = fc.constantFrom(
      diagram(),
      `<BLOKUS-BOARD\r\n variant = 'duo' >\r\n</Blokus-Board >`,
      `<p>${board('mode=diagram position=B./.. marks="a1>b2"')}</p>`,
      `<table><tr><td>${board('puzzle=daily')}</td></tr>${diagram()}</table>`,
      `<!-- ${diagram()} -->`,
      `<script>"${board('players=9')}"</script>`,
      `<textarea>${board('players=9')}</textarea>`,
      '\ufeff&amp &nbsp;é🙂\r\n',
      '<div class=a><br/>',
    );
    await fc.assert(
      fc.asyncProperty(fc.array(part), async (parts) => {
        const once = await prerender(parts.join(''));
        assert.equal(once.replace(PICTURE, ''), parts.join(''));
        assert.equal(await prerender(once), once);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  it('keeps a board in a paragraph whole', async () => {
    const html = await prerender(`<p>${board('mode=diagram caption=x')}after</p>`);
    assert.match(serialize(parse(html)), /<\/span><\/blokus-board>after<\/p><\/body>/);
  });

  it('replaces a picture that is out of date, but not the writer’s own', async () => {
    const stale = (await prerender(diagram('marks="c3"'))).replace('"c3"', '"d4"');
    assert.equal(await prerender(stale), await prerender(diagram('marks="d4"')));
    const own = board('', '<img slot="picture" src="mine.png">');
    assert.equal(await prerender(own), own);
  });

  it('keeps a caption as text', async () => {
    const html = await prerender(diagram('caption="&lt;img src=x> é"'));
    assert.doesNotMatch(html.match(PICTURE)[0], /<img|é/);
  });

  it('reads text however it is wrapped, and ignores prose and captions', async () => {
    const expected = await said(diagram());
    for (const content of [
      CORNER,
      `<code>${CORNER.replaceAll('\n', '<br>')}</code>`,
      CORNER.replace(/.+\n?/g, (row) => `<div>${row.trim()}</div>`),
      `<div slot="caption"><pre>RR</pre></div>${CORNER}`,
    ]) {
      assert.equal(await said(board('mode=diagram', content)), expected, content);
    }
    assert.equal(await said(board('', 'This needs JavaScript.')), 'Blokus board, 20 by 20.');
  });

  it('shows a replay at its step', async () => {
    const replay = (step) => said(board(`mode=replay ${step}`, `<pre>${RECORD}</pre>`));
    assert.equal(await replay(''), 'Blokus board, 14 by 14.');
    assert.match(await replay('step=1'), /Blue has I1 on e10\.$/);
    assert.match(await replay('step=end'), /I2 on f9 g9/);
  });

  it('shows a lesson’s step and a pack’s puzzle, unless dates choose that', async () => {
    const shown = (attributes, text) => said(board(attributes, `<pre>${text}</pre>`));
    assert.match(await shown('mode=lesson step=2', `step: A\n../..\nstep: B\n${CORNER}`), /4 by 4/);
    const pack = `puzzle: A\nblue: I2\n${CORNER}`;
    assert.match(await shown('mode=puzzle', pack), /Blue holds I2/);
    assert.equal(await shown('mode=puzzle', `${pack}\ndate: 2027-01-31`), undefined);
  });

  it('shows a generated puzzle only if the page fixes which', async () => {
    const has = async (attributes, { position }) => {
      const description = /<desc>(.*)<\/desc>/.exec(renderSvg(position, { show: 'hands' }))[1];
      assert.equal(await said(board(attributes)), description.replace(/ \w+ holds none\./g, ''));
    };
    const day = { date: '2027-01-31', difficulty: 'easy', series: 'x' };
    await has('puzzle=daily date=2027-01-31 difficulty=easy series=x', await dailyPuzzle(day));
    await has(
      'puzzle=daily date=2027-01-31 difficulty=easy series=x kind=mixed every=week start-date=2027-01-05',
      await dailyPuzzle({ ...day, kind: 'mixed', every: 'week', startDate: '2027-01-05' }),
    );
    await has('puzzle=random seed=a kind=pair', await randomPuzzle({ seed: 'a', kind: 'pair' }));
    for (const puzzle of ['daily', 'random']) {
      const html = await prerender(board(`puzzle=${puzzle}`));
      assert.match(html, /The Blokus puzzle appears here/);
      assert.doesNotMatch(html, /<svg/);
    }
  });

  it('speaks the page’s language if it can, and marks the one that it speaks', async () => {
    assert.match(
      await prerender(`<html lang="es-MX">${diagram()}`),
      /"Tablero de[^>]* lang="es-MX"/,
    );
    assert.match(await prerender(`<html lang="fi">${diagram()}`), /"Blokus board[^>]* lang="en"/);
  });

  it('reads a local src, and fetches no other', async (test) => {
    const path = scratch(test, { 'games/a b.txt': CORNER });
    const options = { file: path('posts/page.html'), root: path() };
    for (const src of ['../games/a%20b.txt?v=2', '/games/a b.txt']) {
      assert.match(await said(board(`src="${src}"`), options), /4 by 4/);
    }
    assert.match(await prerender(board('src="https://example.invalid/a"')), /board appears here/);
  });
});

it('reads a src from where the page’s <base> says', async (test) => {
  const path = scratch(test, { 'games/a.txt': CORNER, 'posts/a.txt': '../..' });
  const options = { file: path('posts/page.html'), root: path() };
  const under = (base) => said(`<base href="${base}">${board('src=a.txt')}`, options);
  for (const base of ['/games/', '../games/index.html?a/b'])
    assert.match(await under(base), /4 by 4/);
  assert.equal(await under('https://example.invalid/games/'), undefined);
});

describe('a bad board', () => {
  const fails = (html, message, options = { file: 'page.html' }) =>
    assert.rejects(prerender(`<h1>A</h1>\r\n${html}`, options), { name: 'BoardError', message });

  it('is named by file, line and cause', async () => {
    await fails(board('players=5'), /^page.html:2: players cannot be "5"/);
    await fails(diagram('marks=z9'), /^page.html:2: marks: "z9" is off/);
    await fails(board('moves="a20 a19"'), /^page.html:2: Move 2: /);
    await fails(board('', '\n<pre>\n...\n\n..\n</pre>'), /^page.html:6: This row has 2 squares/);
    await fails(board('', '<pre><code>...\n.x.</code></pre>'), /^page.html:3: "x" is not a square/);
    await fails(diagram('done="move a4"'), /^page.html:2: .*a4/);
    await fails(
      board('mode=puzzle', `blue: I5\n${CORNER}`),
      /^page.html:2: The puzzle has no solution/,
    );
    await fails('<blokus-board />', /^page.html:2: The board has no end tag/);
    await fails(board('players=5'), /^Line 2: players/, {});
  });

  it('names the file that its src names, too', async (test) => {
    const path = scratch(test, { 'bad.txt': '...\n..' });
    const options = { file: path('page.html') };
    await fails(board('src=bad.txt'), /page.html:2: .*bad.txt:2: This row/, options);
    await fails(board('src=gone.txt'), /page.html:2: .*gone.txt: There is no such file/, options);
    await fails(board('src=/bad.txt'), /Give that folder as root/, options);
  });
});

describe('the PNG option', () => {
  it('writes one file for equal drawings, and an image tag for each', async (test) => {
    const png = { folder: scratch(test)('png'), url: 'https://example.com/png/' };
    const html = await prerender(await prerender(diagram() + diagram()), { png });
    const [name, ...others] = readdirSync(png.folder);
    assert.deepEqual(others, []);
    assert.equal(readFileSync(`${png.folder}/${name}`).toString('latin1', 1, 4), 'PNG');
    assert.equal(html.split(`<img src="${png.url}${name}" alt="Blokus board, 4 by 4.`).length, 3);
    assert.doesNotMatch(html, /<svg/);
    assert.equal(await prerender(html, { png }), html);
  });

  it('draws scores in English if no font has the page’s language', async (test) => {
    const png = { folder: scratch(test)('png'), url: '' };
    const scores = (lang) => prerender(diagram(`show="scores" lang="${lang}"`), { png });
    assert.match(await scores('ja'), /lang="ja".*alt="Basic scoring[^>]* lang="en"/s);
    assert.doesNotMatch(await scores('ru'), /lang="en"/);
  });

  it('writes nothing if a later board is bad', async (test) => {
    const png = { folder: scratch(test)('png'), url: '' };
    await assert.rejects(prerender(diagram() + board('players=5'), { png }));
    assert.equal(existsSync(png.folder), false);
  });
});
