import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { command } from './command.js';
import { CORNER, RECORD, scratch } from './scratch.js';

const UNSOLVABLE = `blue: I5\n${CORNER}`;

async function check(test, files, ...flags) {
  const path = scratch(test, files);
  const result = await command(['check', path(), ...flags]);
  return { ...result, out: result.out.replaceAll(`${path()}/`, '') };
}

describe('check', () => {
  it('passes sound files, and passes over those that are not ours', async (test) => {
    const { code, out, errors } = await check(test, {
      'corner.txt': CORNER,
      'puzzle.txt': `blue: O4\n${CORNER}`,
      'game.blksgf': RECORD,
      'robots.txt': 'User-agent: *',
      'index.html': '<p>Hello',
    });
    assert.deepEqual([code, out], [0, '']);
    assert.equal(errors, 'Checked 3 boards, 1 puzzle, 1 game: 0 faults and 0 warnings.\n');
  });

  it('lists every fault by file, line and title', async (test) => {
    const { code, out } = await check(test, {
      'a.html': `<p>\n<blokus-board players=5></blokus-board></p>\n<blokus-board src=gone.txt></blokus-board>\n<blokus-board mode=diagram><pre>\n...\n..</pre></blokus-board>`,
      'b.md': `---\ntitle: B\n---\n> ~~~blokus mode=puzzle\n> ${UNSOLVABLE.replaceAll('\n', '\n> ')}\n> ~~~\n\n<blokus-board crop=z9 mode=diagram></blokus-board>`,
      'pack.txt': `pack: P\npuzzle: Soon\ndate: 2999-01-01\n${UNSOLVABLE}`,
      'steps.txt': `step: Far\ndone: cover d4\nblue: I1\n${CORNER}`,
    });
    const expected = [
      /^a.html:2: players cannot/,
      /^a.html:3: gone.txt: There is no such file/,
      /^a.html:6: This row has 2/,
      /^b.md:4: The puzzle has no solution/,
      /^b.md:12: crop/,
      /^pack.txt:2: Puzzle 1 \("Soon"\): The puzzle has no solution\.$/,
      /^steps.txt:1: Step 1 \("Far"\): It cannot be done/,
    ];
    const lines = out.trim().split('\n');
    expected.forEach((pattern, index) => assert.match(lines[index], pattern));
    assert.deepEqual([code, lines.length], [1, expected.length]);
  });

  it('passes over boards that Markdown only shows as code', async (test) => {
    const shown = '````md\n```blokus\n.x\n```\n<blokus-board a>\n````\n`<blokus-board>`';
    assert.match((await check(test, { 'a.md': shown })).errors, /0 boards: 0 faults/);
  });

  it('says which boards it did not read', async (test) => {
    const files = {
      'a.md':
        'Hello\n{{< blokus players=5 >}}\n{{% blokus %}}\n[blokus mode="replay"](;GM[Blokus])[/blokus]',
      'b.html': '<p>[blokus]</p>\n<!-- wp:blokus-board/board {"board":""} -->',
      'c.html': '<blokus-board src="https://example.com/a.txt"></blokus-board>',
      'd.txt': 'My post\n[blokus puzzle="daily"]',
    };
    const { code, out, errors } = await check(test, files);
    assert.deepEqual(out.match(/^.*(?= was not checked)/gm), [
      'a.md:2: warning: This Hugo shortcode',
      'a.md:3: warning: This Hugo shortcode',
      'a.md:4: warning: This WordPress shortcode',
      'b.html:1: warning: This WordPress shortcode',
      'b.html:2: warning: This WordPress block',
      'c.html:1: warning: This board',
      'd.txt:2: warning: This WordPress shortcode',
    ]);
    assert.deepEqual([code, errors], [0, 'Checked 0 boards: 0 faults and 7 warnings.\n']);
    assert.equal((await check(test, files, '--strict')).code, 1);
  });

  it('takes no link, and no shortcode that is only shown, for a board', async (test) => {
    const links = '[blokus](a.html) [blokus rules][1] [Blokus]\n[blokus]: a.html';
    const shown = '[[blokus]] `{{< blokus >}}` {{</* blokus */>}} {{< blokus-clock >}}';
    assert.equal((await check(test, { 'a.md': `${links}\n${shown}` })).out, '');
  });

  it('checks a file under the attributes of the board that names it', async (test) => {
    const page = '<blokus-board mode=diagram show=pass src=/stuck.txt></blokus-board>';
    assert.equal((await check(test, { 'stuck.txt': UNSOLVABLE, 'a/b.html': page })).code, 0);
  });

  it('fails on a warning only if it is strict, and writes JSON', async (test) => {
    const pack = `puzzle: Easy\nblue: I1\n${CORNER}`;
    assert.equal((await check(test, { 'a.txt': pack })).code, 0);
    const { code, out } = await command(['check', '--strict', '--json'], pack);
    assert.equal(code, 1);
    assert.deepEqual(JSON.parse(out), {
      checked: { board: 1, puzzle: 1, step: 0, game: 0 },
      findings: [
        {
          file: 'standard input',
          line: 1,
          severity: 'warning',
          message: 'The puzzle has several solutions.',
          item: { kind: 'puzzle', number: 1, title: 'Easy' },
        },
      ],
    });
  });

  it('shows an escape in a title as text', async () => {
    assert.match((await command(['check'], `puzzle: \x1b[2J\n${UNSOLVABLE}`)).out, /"\\u001b\[2J"/);
  });
});
