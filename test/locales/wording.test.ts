import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { reviewGame } from '../../src/computer/index.js';
import { describeCost } from '../../src/computer/mistake-words.js';
import { addStrings, renderSvg } from '../../src/draw/index.js';
import { describeGains, sentences, translator } from '../../src/draw/phrases.js';
import { GERMAN } from '../../src/element/locales/de.js';
import { JAPANESE } from '../../src/element/locales/ja.js';
import { RUSSIAN } from '../../src/element/locales/ru.js';
import { Narrator } from '../../src/element/puzzle/reasons/narrator.js';
import { twoUnits } from '../../src/element/puzzle/results/totals.js';
import { ENGLISH } from '../../src/element/strings.js';
import { Game } from '../../src/engine/game.js';
import { moveCovering } from '../../src/engine/check.js';
import { findLanguage } from '../../src/locales/registry.js';
import { prerender } from '../../src/publish/prerender.js';
import { makeSheet } from '../../src/publish/sheet/index.js';
import { toSgf } from '../../src/sgf/index.js';
import { placeholdersOf } from './placeholders.js';

/** The sentences that are made of several phrases, each from the code that makes it. */
function compounds(words) {
  const move = moveCovering('blue', ['a1', 'a2']);
  const reply = moveCovering('red', ['c3']);
  const deadEnd = { cause: 'no-move', color: 'red', squares: [] };
  const reason = { kind: 'no-room', color: 'blue', piece: 'X5', squares: [], replies: [reply] };
  return [
    describeGains(words, { opened: [1, 2], taken: [{ color: 'red', cells: [3] }] }),
    describeCost(words, { loss: 5, exact: true, reason }),
    new Narrator(words, true).pagesAgainst(move, { move, forces: [reply], deadEnd }, [])[1].text,
    words('nextPuzzleIn', { time: twoUnits(81, 'hours', 'minutes') }),
  ];
}

describe('a sentence of several parts', () => {
  it('has German word order', () => {
    assert.deepEqual(compounds(translator(ENGLISH, 'de', [GERMAN])), [
      'Das öffnet 2 Ecken und blockiert 1 von Rot.',
      'Das kostet 5 Punkte. Nach I1 von Rot hat Blau keinen Platz mehr für X5.',
      'I2 von Blau erzwingt hier I1 von Rot, und dann hat Rot keinen Zug mehr.',
      'Nächstes Rätsel in 1 Stunde und 21 Minuten.',
    ]);
  });

  it('has Russian cases and plurals', () => {
    assert.deepEqual(compounds(translator(ENGLISH, 'ru', [RUSSIAN])), [
      'Ход открывает 2 угла и закрывает 1 у красного.',
      'Этот ход теряет 5 очков. После ответа красного фигурой I1 у синего нет места для X5.',
      'Если положить I2 синего сюда, придётся сыграть I1 красного, и тогда у красного не останется ходов.',
      'Следующая задача через 1 час и 21 минуту.',
    ]);
  });

  it('has no spaces in Japanese', () => {
    assert.deepEqual(compounds(translator(ENGLISH, 'ja', [JAPANESE])), [
      'この手は角を2個増やし、赤の角を1個ふさぎます。',
      '5点の損です。赤がI1を置くと、青はX5の置き場所を失います。',
      'ここに青のI2を置くと赤のI1が決まり、赤の手がなくなります。',
      '次のパズルまであと1時間21分。',
    ]);
    assert.equal(sentences('a1 a2', false, '正解！', '', 'Ann.', 'Bo.'), 'a1 a2 正解！Ann. Bo.');
  });
});

describe('a table that a writer made for release f296541', () => {
  const released = JSON.parse(readFileSync('test/release/f296541/spanish.json', 'utf8'));

  it('says what it said then', () => {
    addStrings('gl', released);
    const { lang, tables } = findLanguage('gl', []);
    assert.deepEqual(compounds(translator(ENGLISH, lang, tables)), [
      'Así abre 2 esquinas e tapa 1 del rojo.',
      'Pierde 5 puntos. Tras I1 del rojo, el azul no tiene sitio para X5.',
      'Poner I2 del azul aquí obliga a poner I1 del rojo, lo que deja sin jugada al rojo.',
      'Próximo reto en 1 hora e 21 minutos.',
    ]);
  });

  it('asks for no value that has gone', () => {
    for (const [key, text] of Object.entries(released)) {
      const given = placeholdersOf(ENGLISH[key]);
      assert.deepEqual(
        placeholdersOf(text).filter((name) => !given.includes(name)),
        [],
        key,
      );
    }
  });
});

describe('a phrase', () => {
  it('that is a function gets keys and clauses, and what it returns is final', () => {
    const tryFails = ({ color, effect, name }) => `${color} ${effect.key} ${effect.count} ${name}`;
    const words = translator(ENGLISH, 'de', [{ tryFails }, GERMAN]);
    const values = { color: 'red', effect: { key: 'leavesCount', count: 3 }, name: '{color}' };
    assert.equal(words('tryFails', values), 'red leavesCount 3 {color}');
  });

  it('that stays English keeps English plurals and lists', () => {
    const words = translator(ENGLISH, 'ja', [{ turn: '回転', wins: 7 }]);
    assert.equal(words('wins', { names: ['A'], count: 1 }), 'A wins!');
    assert.equal(words('wins', { names: ['A', 'B'], count: 2 }), 'A and B share the win!');
  });
});

describe('without a browser', () => {
  const diagram =
    '<blokus-board mode="diagram" position="blue: I2/B../..." trial="b1,c1"></blokus-board>';

  it('a picture speaks its language, however the tag is written', async () => {
    assert.match(renderSvg('B./..', { lang: 'de' }), /Blokus-Brett, 2 mal 2/);
    for (const lang of ['de', 'DE_at', ' de-CH '])
      assert.match(await prerender(`<p lang="${lang}">${diagram}`), /Dieser Zug ist erlaubt/);
  });

  it('every Chinese tag gets simplified Chinese, unless a writer has strings for it', () => {
    const simplified = /蓝/;
    for (const lang of ['zh', 'zh-TW', 'zh-HK', 'zh-Hant'])
      assert.match(renderSvg('B.', { lang }), simplified);
    addStrings('zh-TW', { blue: '藍方' });
    assert.match(renderSvg('B.', { lang: 'zh-TW' }), /藍方/);
    assert.match(renderSvg('B.', { lang: 'zh-HK' }), simplified);
  });

  it('a writer’s strings go before those of the package, and add languages', async () => {
    addStrings('pt', { blue: 'anil' });
    assert.match(renderSvg('B.', { lang: 'pt-BR' }), /Tabuleiro.*O anil tem/);
    assert.match(renderSvg('B.', { lang: 'pt', strings: { blue: 'celeste' } }), /O celeste tem/);
    addStrings('nl', { altBoard: 'Blokusbord.' });
    assert.match(await prerender(`<p lang="nl">${diagram}`), /"Blokusbord\.[^>]* lang="nl"/);
  });

  it('a worksheet has no English left', async () => {
    const pack = 'step: 1\ndone: cover a1 b1\nblue: I1\n..\n..';
    const sheet = await makeSheet({ pack, lang: 'ru' });
    assert.match(sheet, /<html lang="ru">.*Закройте a1 или b1\./s);
    const text = sheet.replace(
      /<style>.*?<\/style>|<(?:[^>]*aria-label="([^"]*)")?[^>]*>/gs,
      '$1 ',
    );
    assert.doesNotMatch(text, /[a-z]{2}/i);
  });

  it('a review writes its comments in the language that is asked for', async () => {
    const position = 'blue: I1 I3/yellow: I2/##...##/BB#####/B#####Y';
    const game = Game.start({ variant: 'duo', position }).play('c3');
    assert.match(toSgf(await reviewGame(game, { lang: 'de', effort: 0.05 })), /Besser ist/);
  });
});
