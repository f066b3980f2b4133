import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import Autolinker from 'autolinker';
import { find } from 'linkifyjs';
import MarkdownIt from 'markdown-it';
import { digestOf, merged, readLink, writeLink } from '../../src/element/play/friend/link.js';
import { squareOf } from '../../src/engine/cells.js';
import { SHAPES } from '../../src/engine/pieces.js';
import { wholeGame } from './games.js';

const linkOf = (moves, rest = {}) => ({
  board: '0',
  id: 'x7Kq2mPa',
  variant: 'classic',
  players: 4,
  level: 4,
  computers: [],
  resigned: [],
  moves: moves.map(String),
  ...rest,
});

describe('a link to a game with friends', () => {
  it('holds every set-up and a whole game', () => {
    for (const [rules, rest] of [
      [{ players: 4 }, { computers: [0, 2], resigned: [3] }],
      [{ players: 3 }, { level: 8 }],
      [{ players: 2 }, {}],
      [{ variant: 'duo', players: 2 }, { resigned: [0] }],
    ]) {
      const link = linkOf(wholeGame(rules).moves, { ...rules, ...rest });
      assert.deepEqual(readLink(writeLink(link)), link);
    }
  });

  it('has room for all 84 pieces in 500 characters, which chat programs keep whole', () => {
    const text = writeLink(linkOf(Array(84).fill('z22,z23,z24,z25,z26')));
    const url = `https://blog.example/?p=1#blokus-game=${text}`;
    const message = `Your move (${url}).`;
    assert.ok(url.length - url.indexOf('#') <= 500);
    assert.equal(find(message)[0].href, url);
    assert.equal(Autolinker.parse(message, {})[0].getAnchorHref(), url);
    assert.ok(
      new MarkdownIt({ linkify: true, typographer: true }).render(message).includes(`"${url}"`),
    );
  });

  it('keeps its form, since links that were sent must open', () => {
    assert.deepEqual(readLink('1-0-QnGE7PEJ-c1ppcc-1-V7O-23Rr').moves, ['r18,s18,s19,s20,t20']);
    const everyShape = SHAPES.map(({ cells }) => cells.map(squareOf).join()).sort();
    assert.equal(digestOf(writeLink(linkOf(everyShape)), 8), 'ZnIcYfrc');
  });

  const link = linkOf(wholeGame({}).moves.slice(0, 6));
  const text = writeLink(link);

  it('is read through the punctuation and line breaks of a message', () => {
    const broken = `${text.slice(0, 20)}%0A${text.slice(20)}`;
    for (const given of [`${text}.`, `${text})!`, `${text}%22`, broken])
      assert.deepEqual(readLink(given), link);
  });

  it('says that it is cut off, wherever that happened', () => {
    for (let length = 0; length < text.length; length++)
      assert.equal(readLink(text.slice(0, length)), 'linkCutOff');
  });

  it('says that it has been changed, whichever character was', () => {
    for (const [index, letter] of [...text].entries()) {
      const changed = text.slice(0, index) + (letter === 'Q' ? 'R' : 'Q') + text.slice(index + 1);
      if (letter !== '-') assert.equal(readLink(changed), 'linkChanged');
    }
    assert.equal(readLink(text.toLowerCase()), 'linkChanged');
    assert.equal(readLink(`2${text.slice(1)}`), 'linkNewer');
  });

  it('is refused if its check is right and its game is none', () => {
    for (const body of [
      '1-0-a-d4ppp-0-',
      '1-0-a-c9pp-0-',
      '1-0-a-c4pc-0-',
      '1-0-a-c4pp-1-zzz',
      '1-0-/-c4pp-0-',
    ]) {
      assert.equal(readLink(`${body}-${digestOf(body, 4)}`), 'linkChanged', body);
    }
  });

  it('merges with an older one, and not with one that contradicts it', () => {
    const older = { ...link, moves: link.moves.slice(0, 2), resigned: [1] };
    assert.deepEqual(merged(link, older), { ...link, resigned: [1] });
    assert.deepEqual(merged(older, link), { ...link, resigned: [1] });
    assert.equal(merged(link, { ...link, moves: ['a1'] }), undefined);
    assert.equal(merged(link, { ...link, computers: [3] }), undefined);
  });
});
