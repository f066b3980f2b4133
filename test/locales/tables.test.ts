import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { translator } from '../../src/draw/phrases.js';
import { builtInLesson } from '../../src/element/lesson/built-in.js';
import { ENGLISH } from '../../src/element/strings.js';
import { COLORS } from '../../src/engine/colors.js';
import { parseLesson } from '../../src/lesson/parse.js';
import { PAGES } from '../../src/locales/all.js';
import { PAGE_PHRASES } from '../../src/publish/words.js';
import { placeholdersOf } from './placeholders.js';

const ALL_ENGLISH = { ...ENGLISH, ...PAGE_PHRASES };
/** Between them, these take every plural form of every language. */
const COUNTS = [1, 2, 5, 21];
const KEYS = {
  color: COLORS,
  colors: COLORS.map((color) => [color]),
  difficulty: ['easy', 'medium', 'hard'],
};

/** A value for each name that the English uses. Most are marks that can be found again. */
function valuesFor(key, count) {
  const english = ALL_ENGLISH[key];
  const names = placeholdersOf(english);
  const values = Object.fromEntries(names.map((name) => [name, KEYS[name]?.[0] ?? `<${name}>`]));
  return english.other || names.includes('count') ? { ...values, count } : values;
}

const tables = { en: ALL_ENGLISH };
for (const lang of Object.keys(PAGES)) {
  const [own] = Object.values(await import(`../../src/element/locales/${lang}.js`));
  tables[lang] = { ...own, ...PAGES[lang] };
}

it('the element has the same languages as pictures and pages', () => {
  const files = readdirSync('src/element/locales').filter((file) => file !== 'offer.ts');
  assert.deepEqual(
    files.sort(),
    Object.keys(PAGES)
      .map((lang) => `${lang}.ts`)
      .sort(),
  );
});

for (const [lang, table] of Object.entries(tables)) {
  describe(`the phrases of ${lang}`, () => {
    const words = translator(ALL_ENGLISH, lang, [table]);
    const keys = Object.keys(table);

    it('have an English original', () => {
      assert.deepEqual(
        keys.filter((key) => !(key in ALL_ENGLISH)),
        [],
      );
    });

    it('ask only for values that they are given', () => {
      for (const key of keys) {
        const values = valuesFor(key, 2);
        const fill = (text, more = {}) => {
          const wanted = [...placeholdersOf(text), ...(text.other ? ['count'] : [])];
          for (const name of wanted) assert.ok(name in { ...values, ...more }, `${key}: ${name}`);
        };
        if (typeof table[key] === 'function') table[key](values, fill);
        else fill(table[key]);
      }
    });

    it('say every value, and leave no placeholder and no "undefined"', () => {
      for (const key of keys) {
        const names = placeholdersOf(ALL_ENGLISH[key]);
        for (const count of COUNTS) {
          const values = valuesFor(key, count);
          const text = words(key, values);
          assert.doesNotMatch(text, /[{}]|undefined|\[object|NaN/, key);
          assert.equal(!text, !ALL_ENGLISH[key], `${key} is empty`);
          for (const name of names) {
            const says = (value) => words(key, { ...values, [name]: value });
            // One thing need not be counted: "the piece that is left".
            if (name === 'count' && count === 1) continue;
            const isSaid = KEYS[name]
              ? new Set(KEYS[name].map(says)).size === KEYS[name].length
              : text.includes(values[name]);
            assert.ok(isSaid, `${key} drops ${name}: ${text}`);
            if (KEYS[name]) assert.doesNotMatch(KEYS[name].map(says).join(), /undefined/, key);
          }
        }
      }
    });

    it('make a built-in lesson with every step and its words', () => {
      const steps = parseLesson(builtInLesson(words));
      assert.equal(steps.length, parseLesson(builtInLesson(translator(ENGLISH, 'en'))).length);
      const texts = new Set(keys.map((key) => table[key]));
      for (const { title, text } of steps) assert.ok(texts.has(title) && texts.has(text), text);
    });
  });
}
