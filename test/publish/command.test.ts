import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { decode, decodeFrames } from 'modern-gif';
import { renderSvg } from '../../src/draw/index.js';
import { createRasterizer } from '../../src/publish/raster.js';
import { randomPuzzle } from '../../src/puzzle/index.js';
import { command, fails } from './command.js';
import { CORNER, RECORD, scratch } from './scratch.js';

describe('the command', () => {
  it('has help', async () => {
    assert.match(
      (await command(['--help'])).out,
      /render .*\n *prerender .*\n *sheet .*\n *solve /,
    );
    assert.match((await command(['render', '-h'])).out, /--out FILE.*--no-coordinates/s);
    assert.match((await command(['--version'])).out, /^\d+\.\d+\.\d+\n$/);
  });

  it('tells a bad command line from bad input', async () => {
    await fails([], '', 2, /Usage/);
    await fails(['draw'], '', 2, /"draw" is no command/);
    await fails(['render', '--trail', 'c3'], '', 2, /Unknown option '--trail'\.?\nSee /);
    await fails(['render', '--players', '5'], '', 2, /players cannot be "5"/);
    await fails(['render', '--out', 'a.jpg'], '', 2, /cannot be "jpg"\. Use svg, png, gif/);
    for (const name of ['render', 'solve'])
      await fails([name, 'a.txt', '--position', CORNER], '', 2, /a file or --position, not both/);
    await fails(['solve'], `puzzle: One\n${CORNER}`, 1, /a pack\. Give the position of one/);
    await fails(['render', 'gone.txt'], '', 1, /^gone.txt: There is no such file/);
    await fails(['render'], '...\n..', 1, /^standard input:2: This row has 2/);
  });
});

describe('render', () => {
  it('writes what renderSvg does, from a file or standard input', async (test) => {
    const path = scratch(test, { 'corner.txt': `\ufeff${CORNER}` });
    const flags = ['--trial', 'c3,d3', '--show', 'scores', '--no-coordinates', '--theme=dark'];
    const svg = renderSvg(CORNER, {
      trial: 'c3,d3',
      show: 'scores',
      coordinates: false,
      theme: 'dark',
    });
    assert.equal((await command(['render', ...flags], CORNER)).out, `${svg}\n`);
    await command(['render', path('corner.txt'), ...flags, '--out', path('new/corner.SVG')]);
    assert.equal(readFileSync(path('new/corner.SVG'), 'utf8'), `${svg}\n`);
  });

  it('draws a record at a step, with its names', async () => {
    const { out } = await command(['render', '--step', '1', '--show', 'scores'], RECORD);
    assert.match(out, /Ann \(blue\): −88/);
  });

  it('writes a PNG of the width asked for', async () => {
    const { bytes } = await command(['render', '--format', 'png', '--width', '200'], CORNER);
    assert.deepEqual([bytes.toString('latin1', 1, 4), bytes.readUInt32BE(16)], ['PNG', 200]);
  });

  it('draws text with fonts of its own, and refuses a character that they lack', async () => {
    const { pixels } = await createRasterizer();
    const inkOf = (caption) =>
      pixels(renderSvg('.', { caption })).data.filter((value) => value < 99).length;
    assert.ok(inkOf('Жж Ωω Ww') > inkOf('.') + 100);
    await fails(['render', '--format=png', '--caption', '角'], CORNER, 1, /No font has "角"/);
  });

  it('takes missing characters from --font', async () => {
    const flags = ['render', '--format=png', '--width=50', '--caption=𝒜'];
    const font = 'node_modules/dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf';
    assert.equal((await command(flags, '.')).code, 1);
    assert.equal((await command([...flags, '--font', font], '.')).code, 0);
  });

  it('draws a replay’s markup in every frame, whichever step it names', async () => {
    const gif = async (record, step) => {
      const flags = ['--format=gif', '--width=60', '--mode=replay', `--step=${step}`];
      return (await command(['render', ...flags], record)).bytes;
    };
    const marked = '(;GM[Blokus Duo];B[e10]SQ[a1:c3])';
    assert.ok((await gif(marked, 0)).equals(await gif(marked, 1)));
    assert.ok(!(await gif(marked, 0)).equals(await gif('(;GM[Blokus Duo];B[e10])', 0)));
  });

  it('animates a game, a frame for each move', async () => {
    const flags = ['--format=gif', '--width=120', '--delay=100', '--trial=i7'];
    const gif = new Uint8Array((await command(['render', ...flags], RECORD)).bytes);
    assert.deepEqual(
      decode(gif).frames.map((frame) => frame.delay),
      [100, 100, 100, 400],
    );
    assert.equal(new Set(decodeFrames(gif).map((frame) => frame.data.join())).size, 4);
    await fails(['render', '--format=gif'], CORNER, 2, /needs a record, or --moves/);
  });
});

describe('prerender', () => {
  const GOOD = '<blokus-board src="/corner.txt"></blokus-board>';

  it('rewrites the pages of a folder that have boards, once', async (test) => {
    const latin = Buffer.from('Zoë', 'latin1');
    const path = scratch(test, {
      'a/b.html': `\ufeff${GOOD}`,
      'c.html': latin,
      'corner.txt': CORNER,
    });
    assert.match((await command(['prerender', path()])).errors, /1 board in 2 pages; rewriting 1/);
    assert.match(readFileSync(path('a/b.html'), 'utf8'), /^\ufeff<blokus-board.*4 by 4/);
    assert.deepEqual(readFileSync(path('c.html')), latin);
    assert.deepEqual(readdirSync(path('a')), ['b.html']);
    assert.match((await command(['prerender', path()])).errors, /rewriting 0/);
  });

  it('names every bad page, and then writes none', async (test) => {
    const path = scratch(test, {
      'a.html': GOOD,
      'b.html': '\n<blokus-board players=5></blokus-board>',
      'c.html': Buffer.from(`Zoë${GOOD}`, 'latin1'),
      'corner.txt': CORNER,
    });
    await fails(['prerender', path()], '', 1, /b.html:2: players.*\n.*c.html: It is not UTF-8/);
    assert.equal(readFileSync(path('a.html'), 'utf8'), GOOD);
  });

  it('is a filter', async () => {
    const { out } = await command(['prerender'], '<blokus-board></blokus-board>');
    assert.match(out, /^<blokus-board><span slot="picture".*<\/blokus-board>$/);
  });
});

describe('solve', () => {
  it('shows and grades an only solution', async () => {
    const { position, grade } = await randomPuzzle({ seed: 1, difficulty: 'easy' });
    const { code, out } = await command(['solve'], String(position));
    assert.match(out, /^1 solution\.\nGrade: easy\. .*\n\w+:[a-z]\d/);
    assert.equal(code, 0);
    assert.deepEqual(
      JSON.parse((await command(['solve', '--json'], String(position))).out).grade,
      grade,
    );
  });

  it('has an exit code for each other outcome', async () => {
    const outcome = async (hand, ...flags) => {
      const { code, out } = await command(['solve', ...flags], `blue: ${hand}\n${CORNER}`);
      return [code, out.split('\n')[0]];
    };
    assert.deepEqual(await outcome('I5'), [3, 'No solution.']);
    assert.deepEqual(await outcome('I1'), [4, '2 solutions.']);
    assert.equal((await outcome('I1', '--limit=1'))[0], 5);
  });
});

describe('sheet', () => {
  const PACK = 'pack: <Mine>\npuzzle: One\ntext: Go & see\nblue: I1 I2\n....\n....\n.B..\nBB..';

  it('has a week of puzzles, and then their answers', async () => {
    const { out } = await command([
      'sheet',
      '--date=2027-01-31',
      '--difficulty=easy',
      '--paper=Letter',
    ]);
    const [puzzles, answers] = out.split('class="answers"');
    assert.match(puzzles, /size: letter.*1\. Sunday,? 31 January 2027.*7\. Saturday,? 6 February/s);
    assert.equal(answers.match(/class="answer"/g).length, 7);
  });

  it('draws a pack’s pieces at the scale of their board, and keeps its text as text', async () => {
    const { out } = await command(['sheet', '-'], PACK);
    const scales = [
      ...out.split('class="answers"')[0].matchAll(/viewBox="\S+ \S+ (\S+) \S+" width="(\S+)mm"/g),
    ];
    assert.deepEqual(
      scales.map(([, squares, width]) => (width / squares).toFixed(1)),
      ['8.0', '8.0', '8.0'],
    );
    assert.match(out, /&#60;Mine&#62;.*Go &#38; see/s);
  });

  it('names the puzzle at fault', async () => {
    await fails(['sheet', '-'], PACK.replace('I1', 'I5'), 1, /Puzzle 1 \("One"\) has no solution/);
    await fails(['sheet', '-'], `${PACK}.`, 1, /^standard input:8: Puzzle 1 \("One"\): This row/);
  });
});

describe('annotate', () => {
  it('marks a weak move, and keeps the writer’s words', async () => {
    const { out } = await command(
      ['annotate', '--effort=0.05'],
      '(;GM[Blokus Duo];B[e10]C[Mine.])',
    );
    assert.match(out, /B\[e10\]C\[Mine\.\n\nThis loses [^\]]+\]BM/);
  });

  it('keeps every game of a file that it replaces', async (test) => {
    const file = '(;GM[Blokus Duo]AP[my\\:app:1];B[e10])(;GM[Blokus Duo]GN[Second];B[j5])';
    const path = scratch(test, { 'games.blksgf': file })('games.blksgf');
    await command(['annotate', path, '--effort=0.05', '--out', path]);
    assert.match(
      readFileSync(path, 'utf8'),
      /AP\[my\\:app:1\].*B\[e10\].*BM.*GN\[Second\].*B\[j5\].*BM/s,
    );
  });

  it('refuses a record with an illegal move', () =>
    fails(
      ['annotate'],
      '(;GM[Blokus Duo]\n;B[a1])',
      1,
      /^standard input:2: .*"a1", cannot be played/,
    ));
});
