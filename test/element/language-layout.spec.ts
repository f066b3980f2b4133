import { expect } from '@open-wc/testing';
import '../../src/element/locales/de.js';
import '../../src/element/locales/es.js';
import '../../src/element/locales/fr.js';
import '../../src/element/locales/ja.js';
import '../../src/element/locales/pt.js';
import '../../src/element/locales/ru.js';
import '../../src/element/locales/zh.js';
import { setClock } from './clock.js';
import { wholeGame } from './games.js';
import { activate, replace, restore, solutionOn, solveAll } from './puzzles.js';
import { find, findAll, mount, settle, until } from './reader.js';

const LANGUAGES = ['es', 'fr', 'de', 'pt', 'ru', 'ja', 'zh'];
const DAILY = 'puzzle="daily" difficulty="easy"';
const MISTAKE =
  'mode="replay" step="end" variant="duo" position="blue: I1 I3/yellow: I2/##...##/BB#####/B#####Y" moves="c3"';
const solve = async (board) => solveAll(board, await solutionOn('2027-01-31'));

function chooseFriend(board) {
  const select = find(board, '.chooser select');
  select.selectedIndex = 2;
  select.dispatchEvent(new Event('change'));
  return until(() => findAll(board, '.chooser select').length === 5);
}

/** A board's attributes, and the way to the screen: buttons to press, or a function. */
const SCREENS = {
  'a game': ['computer="yellow red green" allow-undo'],
  'a game of three': ['players="3" moves="a20 t20 t1" scoring="advanced"'],
  'the menu': ['allow-undo computer="yellow"', '.menu'],
  'the chooser': ['', '.opponent'],
  'the chooser, with friends': ['', '.opponent', chooseFriend],
  'a result': [`players="2" allow-undo moves="${wholeGame({ players: 2 }).moves.join(' ')}"`],
  'a game that has just ended': [
    'variant="duo" allow-undo position="blue: I1/yellow: I2/."',
    (board) => board.play('a1'),
  ],
  'a puzzle': [DAILY],
  'a puzzle’s menu': [DAILY, '.menu'],
  'a solved puzzle': [DAILY, solve],
  'a solved puzzle on a phone': [DAILY, () => replace(navigator, 'share', async () => {}), solve],
  'the statistics': [DAILY, solve, '.statistics'],
  'a replay': ['mode="replay" step="1" moves="a20 t20"'],
  'a replay’s end': [MISTAKE],
  'a review': [MISTAKE, '.review', '.mistakes div button'],
  'a lesson': ['mode="lesson" step="5"'],
  'an exercise': ['mode="lesson" step="17"'],
  'a live diagram': ['mode="diagram" live moves="a20 t20" controls="steps"'],
};

/** Text that is only there for a screen reader has a box of a pixel. */
const isSeen = (element) => element.checkVisibility() && element.offsetWidth > 1;

/** Each word of each label, with the boxes that it is drawn in and the one that should hold it. */
function* wordsOn(board) {
  for (const holder of findAll(board, 'button, li, th, dt, label')) {
    const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (!isSeen(text.parentElement)) continue;
      for (const { 0: word, index } of text.textContent.matchAll(/[^\s-]+/g)) {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        const boxes = [...range.getClientRects()].filter(({ width }) => width > 0);
        yield { word, boxes, room: holder.getBoundingClientRect() };
      }
    }
  }
}

const SELECT_ARROW = 24;

function cutOptions(select) {
  const pen = document.createElement('canvas').getContext('2d');
  const { fontSize, fontFamily } = getComputedStyle(select);
  pen.font = `${fontSize} ${fontFamily}`;
  return [...select.options]
    .map(({ text }) => text)
    .filter((text) => pen.measureText(text).width > select.clientWidth - SELECT_ARROW);
}

function faultsOn(board) {
  const { right } = board.getBoundingClientRect();
  const words = [...wordsOn(board)];
  const isSplit = ({ boxes }) => boxes.some((box) => box.top >= boxes[0].bottom - box.height / 2);
  const sticksOut = ({ boxes, room }) =>
    boxes.some((box) => box.left < room.left - 1 || box.right > Math.min(room.right, right) + 1);
  // A second row of buttons is taken from the board's height. The menu may have several.
  const wrapped = findAll(board, '.controls:not(.sheet *)').filter(
    (row) => row.lastElementChild.offsetTop > row.firstElementChild.offsetTop,
  );
  return [
    ...words.filter(isSplit).map(({ word }) => `${word} is split`),
    ...words.filter(sticksOut).map(({ word }) => `${word} sticks out`),
    ...wrapped.map((row) => `${row.innerText.replace(/\s+/g, ' ')} wraps`),
    ...findAll(board, '.chooser select')
      .flatMap(cutOptions)
      .map((text) => `${text} is cut`),
  ];
}

describe('on a screen of 320 px, every language fits', () => {
  beforeEach(() => setClock('2027-01-31T12:00'));
  afterEach(restore);

  for (const [name, [attributes, ...steps]] of Object.entries(SCREENS)) {
    it(name, async () => {
      // The typeface is among the broadest that a page is likely to have.
      const style = `width: 304px; font-family: 'DejaVu Sans', Verdana, sans-serif`;
      const board = await mount(
        `<div style="${style}"><blokus-board ${attributes}></blokus-board></div>`,
      );
      await until(() => find(board, '.board'));
      for (const step of steps) {
        if (typeof step === 'function') await step(board);
        else await until(() => find(board, step)).then(() => activate(board, step));
      }
      const faults = [];
      for (const lang of LANGUAGES) {
        board.lang = lang;
        await until(() => find(board, '[lang]').lang === lang);
        await settle(board);
        expect([...wordsOn(board)].length).to.be.above(0);
        faults.push(...faultsOn(board).map((fault) => `${lang}: ${fault}`));
      }
      expect(faults.join('\n')).to.equal('');
    });
  }
});
