/** For boards made at random, good and bad, the element and a build say and show the same. */
import { expect, fixture } from '@open-wc/testing';
import { pick, seededRandom } from '../../src/engine/random.js';
import { settingsOf } from '../../src/markup/settings.js';
import { stillOf } from '../../src/publish/still.js';
import { OPENED } from './games.js';
import { find } from './reader.js';

const PUZZLE = 'blue: I1 I2\n....\n....\n....';
const RECORD = '(;GM[Blokus]GN[A game]PB[Ana];1[a20];2[t20](;3[t1])(;3[t1,s1]))';
const PACK = `pack: Two\npuzzle: One\n${PUZZLE}\npuzzle: Two\nblue: I1\n..\n..`;
const LESSON = `step: One\ntext: Read.\nstep: Two\ndone: all\n${PUZZLE}`;

const POSITIONS = ['', '', OPENED, PUZZLE, RECORD];
const TEXTS = {
  play: POSITIONS,
  diagram: POSITIONS,
  replay: POSITIONS,
  puzzle: [PUZZLE, PUZZLE, PACK, PACK.replace('One\n', 'One\ntext: Go.\nyellow I1\n'), RECORD],
  lesson: [LESSON, LESSON.replace('all', 'cover d3\nchoices: 1, 2')],
};
const ANY_TEXT = [
  PACK,
  LESSON,
  '..\n.x.',
  'blue: none\n..',
  RECORD.replace('t20', 'k9'),
  '(;GM[Go])',
];

const VALUES = {
  moves: ['a1', 'a1 b2,b3', 'a1 a1', 'nonsense'],
  solution: ['a1', 'a1 b2,b3', 'b2'],
  step: ['0', '1', '2', '9', 'end', 'soon'],
  players: ['2', '3', '5'],
  variant: ['duo'],
  scoring: ['advanced', 'none'],
  computer: ['green', 'red'],
  controls: ['', 'none', 'steps', 'review'],
  'data-controls': ['none', 'hint day'],
  show: ['corners', 'hands', 'nonsense'],
  marks: ['a1', 'a1>b2', 'z9'],
  crop: ['a1-b2', 'a1-z9'],
  trial: ['a1', 'hello'],
  live: [''],
  loop: [''],
  done: ['best', 'move a1', 'place'],
  praise: ['Good'],
  kind: ['pair'],
};

function boardFrom(random) {
  const mode = pick(Object.keys(TEXTS), random);
  const text = pick(pick([TEXTS[mode], TEXTS[mode], TEXTS[mode], ANY_TEXT], random), random);
  const names = Array.from({ length: pick([0, 1, 2, 3], random) }, () =>
    pick(Object.keys(VALUES), random),
  );
  const chosen = Object.fromEntries(names.map((name) => [name, pick(VALUES[name], random)]));
  return { attributes: { mode, ...chosen }, text };
}

function byBuild({ attributes, text }) {
  try {
    const { figure, notes } = stillOf(text, settingsOf(attributes));
    return { messages: notes, position: String(figure.game.position) };
  } catch (error) {
    return { messages: [error.message] };
  }
}

async function byElement({ attributes, text }, page) {
  const board = document.createElement('blokus-board');
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  board.append(Object.assign(document.createElement('pre'), { textContent: text }));
  const messages = [];
  board.addEventListener('loaderror', ({ detail }) => messages.push(detail.message));
  const early = board.game;
  page.replaceChildren(board);
  await board.updateComplete;
  if (!find(board, '[part=frame]')) return { messages };
  const position = String(board.game.position);
  // In the split build, `game` waits for the mode's code.
  if (early) expect(String(early.position)).to.equal(position);
  return { messages, position };
}

describe('the element and a build', () => {
  it('agree on the refusal, the notes and the position of any board', async () => {
    const page = await fixture('<div></div>');
    const random = seededRandom('one reading');
    const counts = { refused: 0, noted: 0, clean: 0 };
    for (let count = 0; count < 300; count++) {
      const board = boardFrom(random);
      const [built, shown] = [byBuild(board), await byElement(board, page)];
      // A build stops at a replay's illegal move, where a reader gets the moves before it.
      const isCutOff = board.attributes.mode === 'replay' && !built.position && shown.position;
      if (isCutOff) expect(shown.messages[0]).to.equal(built.messages[0]).and.match(/move/i);
      else expect(shown, JSON.stringify(board)).to.eql(built);
      counts[!built.position ? 'refused' : built.messages.length ? 'noted' : 'clean']++;
    }
    expect(Math.min(...Object.values(counts))).to.be.above(40);
  });
});
