import { expect } from '@open-wc/testing';
import { BUNDLE, openPage, SPANISH } from '../support/pages.js';
import { boardWith, mount, movesOf, settle, textOf, until } from './reader.js';

describe('language', () => {
  for (const scripts of [
    [BUNDLE, SPANISH],
    [SPANISH, BUNDLE],
  ]) {
    it(`follows lang with ${scripts[0]} first, on a page that is not UTF-8`, async () => {
      const tags = scripts.map((src) => `<script src="${src}"></script>`).join('');
      const page = await openPage(
        `<html lang="es-MX">${tags}<blokus-board mode="lesson" step="2"></blokus-board>`,
        {
          type: 'text/html; charset=windows-1252',
        },
      );
      const board = page.contentDocument.querySelector('blokus-board');
      await until(() => textOf(board, '.notice') === 'Elige una pieza o arrástrala al tablero.');
      board.play('a1,b1,a2');
      page.contentDocument.documentElement.lang = 'en';
      await until(() => textOf(board, '.bar b') === 'Start on a corner');
      expect(movesOf(board)).to.eql(['a1,b1,a2']);
    });
  }

  it('reaches the text of a lesson’s game, whenever the strings arrive', async () => {
    const board = await boardWith('mode="lesson" step="7"');
    board.strings = { practiceText: 'Later words.' };
    await settle(board);
    expect(textOf(board, '.notice')).to.equal('Later words.');
  });

  it('falls back to English, and says so to screen readers', async () => {
    for (const lang of ['fi', '', 'not a tag']) {
      const board = await mount(`<div lang="${lang}"><blokus-board></blokus-board></div>`);
      expect([textOf(board, '.headline'), board.shadowRoot.querySelector('[lang]').lang]).to.eql([
        'Blue to play',
        'en',
      ]);
    }
  });

  it('takes a board’s own strings, with the plurals and lists of its language', async () => {
    const board = await boardWith(
      'lang="pl" variant="duo" names="A,B" position="blue: I2/yellow: I2/."',
    );
    board.strings = { wins: { one: 'one', few: 'few: {names}', other: 'other' } };
    await settle(board);
    expect(textOf(board, '.headline')).to.equal('few: A i B');
  });
});
