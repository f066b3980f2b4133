import { expect } from '@open-wc/testing';
import { boardWith, click, find, movesOf, settle, textOf, until } from './reader.js';

const saved = () => localStorage.getItem('key');
const keyed = (attributes = '') => boardWith(`storage-key="key" ${attributes}`);

describe('storage-key', () => {
  it('resumes a game only from the same start and rules, and keeps both', async () => {
    (await boardWith('storage-key="key"')).play('a20');
    const other = await boardWith('storage-key="key" players="2"');
    expect(movesOf(other)).to.eql([]);
    other.play('t1');
    expect(movesOf(await boardWith('storage-key="key"'))).to.eql(['a20']);
    expect(movesOf(await boardWith('storage-key="key" players="2"'))).to.eql(['t1']);
  });

  it('stores nothing without a key', async () => {
    (await boardWith()).play('a20');
    expect(localStorage.length).to.equal(0);
  });

  it('follows another tab', async () => {
    const [here, there] = [
      await boardWith('storage-key="key"'),
      await boardWith('storage-key="key"'),
    ];
    there.play('a20');
    dispatchEvent(new StorageEvent('storage'));
    expect(movesOf(here)).to.eql(['a20']);
  });

  it('follows it after the key is set late, and after a move in the page', async () => {
    const here = await boardWith();
    here.storageKey = 'key';
    await here.updateComplete;
    here.parentElement.append(here);
    await here.updateComplete;
    const elsewhere = Object.assign(document.createElement('blokus-board'), { storageKey: 'key' });
    elsewhere.play('a20');
    dispatchEvent(new StorageEvent('storage'));
    expect(movesOf(here)).to.eql(['a20']);
  });

  for (const text of [
    '{',
    'null',
    '',
    '{"blokusBoard":2,"entries":{}}',
    '{"blokusBoard":1,"entries":[]}',
  ]) {
    it(`plays on, and does not overwrite ${text || 'empty text'}`, async () => {
      localStorage.setItem('key', text);
      expect([(await boardWith('storage-key="key"')).play('a20'), saved()]).to.eql([true, text]);
    });
  }

  it('does not overwrite a game that it cannot replay', async () => {
    (await boardWith('storage-key="key"')).play('a20');
    const spoilt = saved().replace('a20', 'c7');
    localStorage.setItem('key', spoilt);
    expect([(await boardWith('storage-key="key"')).play('t1'), saved()]).to.eql([true, spoilt]);
  });

  it('plays on when storage is full', async () => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(String(count++), 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
    expect([(await boardWith('storage-key="key"')).play('a20'), saved()]).to.eql([true, null]);
  });
});

// What a release has stored must open in every later one: add to these, and never change them.
describe('format version 1', () => {
  const store = (entries) =>
    localStorage.setItem('key', JSON.stringify({ blokusBoard: 1, entries }));
  const progress = {
    position: 'turn: red\nred: I1 I2\n...\n...',
    moves: 'red:a1',
    hints: 2,
    seconds: 65,
    gaveUp: false,
  };

  it('opens a game', async () => {
    store({
      'game 3 advanced classic any rotate turn: blue/..../..../.... blue:a1': {
        moves: 'yellow:d3',
      },
    });
    const board = await boardWith(
      'storage-key="key" players="3" scoring="advanced" position="..../..../...." moves="a1"',
    );
    expect(movesOf(board)).to.eql(['a1', 'd3']);
  });

  it('opens a puzzle', async () => {
    store({
      'puzzle 4 basic classic any rotate turn: red/blue: none/yellow: none/red: I1 I2/green: none/.../...':
        progress,
    });
    const board = await boardWith('storage-key="key" mode="puzzle" position="red: I1 I2/.../..."');
    expect([movesOf(board), textOf(board, '.headline span')]).to.eql([['a1'], '1:05']);
  });

  it('opens a daily puzzle as it was stored, whatever the generator makes now', async () => {
    const daily = {
      date: '2026-03-01',
      difficulty: 'hard',
      onTheDay: true,
      board: 'hard',
      touched: 0,
    };
    store({ 'daily 2026-03-01 hard my blog': { ...progress, daily } });
    const board = await boardWith(
      'storage-key="key" puzzle="daily" date="2026-03-01" difficulty="hard" series="My Blog"',
    );
    await until(() => board.game);
    expect([board.game.position.width, movesOf(board)]).to.eql([3, ['a1']]);
  });

  it('opens a random puzzle', async () => {
    store({ 'random ': { seed: '77', round: 2 }, 'random medium of 77 2': progress });
    expect(movesOf(await boardWith('storage-key="key" puzzle="random"'))).to.eql(['a1']);
  });

  it('opens a lesson', async () => {
    store({ lesson: { step: 2 } });
    expect(textOf(await boardWith('storage-key="key" mode="lesson"'), '.bar b')).to.equal(
      'Start on a corner',
    );
  });
});

describe('a stored game', () => {
  it('is followed by another board of the page, and by one that was detached meanwhile', async () => {
    const [one, other, away] = [await keyed(), await keyed(), await keyed()];
    const parent = away.parentNode;
    away.remove();
    one.play('a20');
    await settle(other);
    parent.append(away);
    await settle(away);
    expect([movesOf(other), movesOf(away)]).to.eql([['a20'], ['a20']]);
  });

  it('is taken over before a move by a board that has heard nothing, and when Back restores it', async () => {
    const board = await keyed();
    board.play('a20');
    await settle(board);
    const extend = (move) => localStorage.setItem('key', saved().replace('"}}', ` ${move}"}}`));
    extend('yellow:t20');
    board.play('t1');
    await settle(board);
    extend('green:a1');
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    expect(movesOf(board)).to.eql(['a20', 't20', 't1', 'a1']);
  });

  it('keeps the menu’s switches', async () => {
    const board = await keyed('moves="a20 t20 t1 a1"');
    await click(board, '.menu');
    await click(board, '.showCorners');
    board.remove();
    expect(find(await keyed('moves="a20 t20 t1 a1"'), '[part=corner]')).not.to.equal(null);
  });

  it('that cannot be read is set aside on request, after which progress is kept', async () => {
    localStorage.setItem('key', '{"broken');
    const board = await keyed();
    board.play('a20');
    await settle(board);
    expect(textOf(board, '.alert')).to.match(
      /^Progress cannot be kept: what was stored cannot be read/,
    );
    await click(board, '.alert button');
    await click(board, '.sheet .startAfresh');
    expect([find(board, '.alert'), Object.values(localStorage).includes('{"broken')]).to.eql([
      null,
      true,
    ]);
    expect(movesOf(await keyed())).to.eql(['a20']);
  });
});
