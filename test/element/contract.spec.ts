import { expect } from '@open-wc/testing';
import { today } from '../../src/puzzle/dates.js';
import { parseSgf } from '../../src/sgf/index.js';
import { emptyBoard, OPENED, wholeGame } from './games.js';
import {
  boardWith,
  click,
  clickLabel,
  detailsOf,
  find,
  movesOf,
  settle,
  spoken,
  textOf,
  until,
} from './reader.js';

describe('attributes and properties', () => {
  it('take typed values or text, and null restores the default', async () => {
    const board = await boardWith(
      'players=" 3" scoring="ADVANCED" shared-turn="trailing" names="A , B" allow-undo',
    );
    expect([board.players, board.scoring, board.sharedTurn, board.names, board.allowUndo]).to.eql([
      3,
      'advanced',
      'trailing',
      ['A', 'B'],
      true,
    ]);
    Object.assign(board, {
      players: '2',
      scoring: null,
      allowUndo: 'false',
      computer: ['red'],
      first: 'red',
    });
    expect([board.players, board.scoring, board.allowUndo, board.computer]).to.eql([
      2,
      'basic',
      false,
      ['red'],
    ]);
    expect([board.game.rules.players, board.game.turn]).to.eql([2, 'red']);
  });

  it('give a game before the element is connected or drawn', () => {
    const board = Object.assign(document.createElement('blokus-board'), { moves: 'a20 t20' });
    expect(board.game.turn).to.equal('red');
  });

  it('start from position, then src, then <pre>, and play moves on from there', async () => {
    const board = await boardWith(
      `position="${emptyBoard(5)}" src="/nowhere" moves="a1"`,
      '<pre>...<br>...</pre>',
    );
    expect([board.game.position.width, movesOf(board)]).to.eql([5, ['a1']]);
    Object.assign(board, { position: null, src: null });
    expect([board.game.position.width, board.game.position.height]).to.eql([3, 2]);
    board.querySelector('pre').textContent = '....';
    expect(board.game.position.width).to.equal(4);
  });

  for (const [attributes, message] of [
    ['players="5"', /players cannot be "5"\. Use 4, 3, 2/],
    [`caption="${'a'.repeat(100_001)}"`, /caption has at most 100000 characters/],
    ['mode="watch"', /mode cannot be "watch"/],
    ['computer="red pink"', /computer cannot be "pink"/],
    ['puzzle="daily" date="2027-02-30"', /date cannot be "2027-02-30"/],
    ['position="../..."', /Line 2/],
    ['moves="a20 b5"', /Move 2: b5 cannot be played/],
    ['variant="duo" first="red"', /first cannot be "red"/],
    ['mode="diagram" marks="u1"', /"u1" is off the 20×20 board/],
    ['mode="diagram" trial="hello"', /"hello" is not a move/],
    ['mode="puzzle" position="blue: none/..."', /no pieces to place/],
    ['mode="puzzle" position="blue: I1 I2/.../..." solution="a1"', /does not place every piece/],
  ]) {
    it(`refuse ${attributes.slice(0, 70)} with a message and one event`, async () => {
      const board = await boardWith(attributes);
      expect(textOf(board, '[part=error]')).to.match(message);
      expect(detailsOf(board, 'loaderror').map((detail) => message.test(detail.message))).to.eql([
        true,
      ]);
      expect([board.game, board.play('a20')]).to.eql([undefined, false]);
    });
  }

  it('lose no game to a bad value or a cosmetic change', async () => {
    const board = await boardWith();
    board.play('a20');
    board.scoring = 'best';
    await settle(board);
    Object.assign(board, { scoring: 'basic', names: 'Ana', allowUndo: true, level: 'hard' });
    await settle(board);
    expect(movesOf(board)).to.eql(['a20']);
    expect(board.getAttributeNames()).to.eql([]);
  });
});

describe('methods and events', () => {
  it('play returns whether the move was made, and never throws', async () => {
    const board = await boardWith();
    const tries = ['b2', 'red:a1', 'what', undefined, {}, 'z99', board.game.legalMoves()[0], 'T20'];
    expect(tries.map((move) => board.play(move))).to.eql([
      false,
      false,
      false,
      false,
      false,
      false,
      true,
      true,
    ]);
    expect(
      detailsOf(board, 'illegalmove')
        .slice(0, 2)
        .map(({ reason }) => reason),
    ).to.eql(['no-start-square', 'wrong-color']);
  });

  it('fire in order, with details that survive JSON', async () => {
    const board = await boardWith();
    board.play('b20,a20');
    const move = { color: 'blue', player: 0, piece: 'I2', move: 'a20,b20', source: 'script' };
    expect(JSON.parse(JSON.stringify(board.events))).to.eql([
      ['ready', { mode: 'play' }],
      ['beforemove', move],
      ['move', move],
      ['score', { scoring: 'basic', scores: [87, 89, 89, 89] }],
    ]);
  });

  it('let the page cancel a move', async () => {
    const board = await boardWith();
    board.addEventListener('beforemove', (event) => event.preventDefault());
    expect([board.play('a20'), movesOf(board), detailsOf(board, 'move')]).to.eql([false, [], []]);
  });

  it('let a listener answer a move', async () => {
    const board = await boardWith();
    board.addEventListener('move', () => board.play('t20'), { once: true });
    board.play('a20');
    expect(movesOf(board)).to.eql(['a20', 't20']);
    expect(detailsOf(board, 'score').at(-1).scores).to.eql(board.game.scores);
  });

  for (const [attributes, left] of [
    ['', 2],
    ['allow-undo="false"', 2],
    ['allow-undo', 1],
    ['scoring="none"', 1],
  ]) {
    it(`undo with "${attributes}" leaves ${left}, and never goes past the start`, async () => {
      const board = await boardWith(`moves="a20" ${attributes}`);
      board.play('t20');
      board.undo();
      board.undo();
      await settle(board);
      expect([movesOf(board).length, !!find(board, '.undo')]).to.eql([left, left === 1]);
    });
  }

  it('report the scores after undo, reset and a change of rules', async () => {
    const board = await boardWith('allow-undo players="2"');
    for (const act of [
      () => board.undo(),
      () => board.reset(),
      () => (board.scoring = 'advanced'),
    ]) {
      board.play('a20');
      act();
    }
    await settle(board);
    expect(detailsOf(board, 'score').map(({ scores }) => scores[0])).to.eql([
      177, 178, 177, 178, 177, -178,
    ]);
  });
});

describe('what the players are told', () => {
  it('names who moves the shared colour, and who has which of two colours', async () => {
    const board = await boardWith(
      'players="3" names="Ana,Bo" moves="a20 t20 t1 a1 b19,b18 s19,s18 s2,s3"',
    );
    expect(textOf(board, '.headline')).to.equal('Bo to play the shared green');
    board.players = 2;
    board.moves = 'a20 t20';
    await settle(board);
    expect(textOf(board, '.headline')).to.equal('Ana to play red');
  });

  it('announces a pass', async () => {
    const board = await boardWith(`position="yellow: X5/${OPENED}"`);
    board.play('c3');
    await settle(board);
    expect(detailsOf(board, 'pass')).to.eql([{ color: 'yellow' }]);
    expect(textOf(board, '.notice')).to.equal('Yellow cannot place a piece, and passes.');
    expect(spoken(board)).to.contain('passes. Red to play');
  });

  it('shows a shared win, and no winner in a practice round', async () => {
    const board = await boardWith(
      'variant="duo" position="blue: I1/yellow: I1/.../..." moves="a2 c1"',
    );
    expect(textOf(board, '.headline')).to.equal('Blue and Yellow share the win!');
    board.scoring = 'none';
    await settle(board);
    expect(textOf(board, '.status')).to.contain('nobody wins');
  });

  it('offers the game as a record', async () => {
    const game = wholeGame({ players: 3, scoring: 'advanced' });
    const board = await boardWith(
      `players="3" scoring="advanced" names="Añá" moves="${game.moves.slice(0, 9).join(' ')}"`,
    );
    const { click: original } = HTMLAnchorElement.prototype;
    let link;
    HTMLAnchorElement.prototype.click = function () {
      link = this.cloneNode();
    };
    await click(board, '.menu');
    await clickLabel(board, 'Download');
    await until(() => link);
    HTMLAnchorElement.prototype.click = original;
    const record = parseSgf(await (await fetch(link.href)).text());
    expect([link.download, record.names[0], record.game.scores]).to.eql([
      `blokus-añá-move-9-${today()}.blksgf`,
      'Añá',
      board.game.scores,
    ]);
  });
});
