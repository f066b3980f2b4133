import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { decode, decodeFrames } from 'modern-gif';
import { renderSvg } from '../../src/draw/index.js';
import { createRasterizer } from '../../src/publish/raster.js';
import { dailyPuzzle, randomPuzzle } from '../../src/puzzle/index.js';
import { command, fails } from './command.js';
import { CORNER, RECORD, scratch } from './scratch.js';

describe('the command', () => {
  it('has help', async () => {
    assert.match((await command(['--help'])).out, /render .*\n *prerender .*\n *sheet .*\n *feed /);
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

describe('render --answer', () => {
  const described = async (flags, input) =>
    /<desc>(.*)<\/desc>/.exec((await command(['render', '--answer', ...flags], input)).out)[1];

  it('draws a daily’s solution', async () => {
    const { solution } = await dailyPuzzle({ date: '2027-01-31', kind: 'pair' });
    const description = await described(['--puzzle=daily', '--date=2027-01-31', '--kind=pair']);
    for (const { piece, squares } of solution)
      assert.ok(description.includes(`${piece} on ${squares.join(' ')}`), piece);
  });

  it('draws the writer’s own solution, or finds one, or says that there is none', async () => {
    for (const square of ['a3', 'c3'])
      assert.match(
        await described([`--solution=${square}`], 'blue: I1\n.../.B./.BB'),
        new RegExp(`I1 on ${square}`),
      );
    assert.match(await described([], `blue: O4\n${CORNER}`), /O4 on c3 d3 c4 d4/);
    await fails(['render', '--answer'], `blue: I5\n${CORNER}`, 1, /has no solution/);
  });
});

describe('render --card', () => {
  it('is a PNG of 1200 by 630', async () => {
    const { bytes } = await command(['render', '--card'], CORNER);
    assert.deepEqual([bytes.readUInt32BE(16), bytes.readUInt32BE(20)], [1200, 630]);
  });

  it('has the title as text, and the site’s colours', async () => {
    const flags = [
      '--card',
      '--format=svg',
      '--title=<A>',
      '--colors=Background: #102; --blokus-blue: 4af',
    ];
    const { out } = await command(['render', ...flags], CORNER);
    assert.match(
      out,
      /<rect [^>]*fill="#102".*fill="#4af".*fill="#e8eaee"[^>]*>&#60;A&#62;<\/text>/,
    );
    await fails(['render', '--colors=blue=sky'], CORNER, 2, /blue cannot be "sky"/);
  });

  it('keeps a long title inside its margin', async () => {
    const { pixels } = await createRasterizer();
    for (const title of ['W'.repeat(300), 'Mmm www '.repeat(4), 'Wwwwmmmmw']) {
      const svg = (await command(['render', '--card', '--format=svg', '--title', title], CORNER))
        .out;
      const isInMargin = (at) => at % 1200 > 1170 || at < 1200 * 30 || at > 1200 * 600;
      const words = new Uint32Array(new Uint8Array(pixels(svg).data).buffer);
      assert.ok(
        words.every((pixel, at) => !isInMargin(at) || pixel === 0xffffffff),
        title,
      );
    }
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

  it('lists several solutions, and where they differ', async () => {
    const { out } = await command(['solve', '--list=5'], `blue: I1\n${CORNER}`);
    assert.match(out, /^2 solutions\.\n(blue:[ac]3\n){2}They differ on a3 c3\.\n$/);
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

describe('--lang', () => {
  it('is refused with the list of languages, by every command that takes it', async () => {
    for (const name of ['render', 'sheet', 'feed', 'annotate']) {
      for (const lang of ['fi', 'english', 'es!', '']) {
        await fails([name, `--lang=${lang}`], RECORD, 2, /^--lang cannot be .* Use en, es, fr, de/);
      }
    }
  });

  it('may have a region, and any case', async () => {
    const said = async (lang) => (await command(['render', '--lang', lang], CORNER)).out;
    for (const lang of ['en', 'EN-gb', 'en_US']) assert.match(await said(lang), /Blokus board/);
    for (const lang of ['ES', 'es-MX', 'es_MX']) assert.match(await said(lang), /Tablero de/);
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

  it('has the weekly puzzles, from the one that is current', async () => {
    const week = { every: 'week', startDate: '2027-01-04', difficulty: 'easy' };
    const flags = ['--every=week', '--start-date=2027-01-04', '--difficulty=easy', '--days=14'];
    const { out } = await command(['sheet', '--date=2027-01-13', ...flags]);
    assert.deepEqual(out.split('class="answers"')[1].match(/\d+ January/g), [
      '11 January',
      '18 January',
    ]);
    const [{ squares }] = (await dailyPuzzle({ ...week, date: '2027-01-20' })).solution;
    assert.ok(out.split('class="answer"')[2].includes(squares.join(' ')));
  });

  it('has the steps of a lesson that ask for something, with their marks, hands and answers', async () => {
    const lesson = [
      'step: Read\ntext: Hello.',
      `step: Reach\ndone: cover d4\nmarks: d4=X\npraise: Good.\nblue: O4\n${CORNER}`,
      `step: Count\ndone: answer 4\nchoices: 3, 4\nblue: L4\n${CORNER}`,
      `step: Block\ndone: move c3\nvariant: duo\nblue: I1\nyellow: I2\n${CORNER}`,
    ];
    const [tasks, answers] = (await command(['sheet', '-'], lesson.join('\n'))).out.split(
      'class="answers"',
    );
    assert.match(
      tasks,
      /1\. Reach.*Cover d4.*>X<.*2\. Count.*3 \/ 4.*Blue holds.*blue L4.*3\. Block.*Yellow holds.*yellow I2/s,
    );
    assert.match(answers, /blue O4 on c3 d3 c4 d4.*Good\..*>4\.<.*blue I1 on c3/s);
    await fails(
      ['sheet', '-'],
      lesson[1].replace('O4', 'I1'),
      1,
      /Step 1 \("Reach"\) cannot be done/,
    );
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
