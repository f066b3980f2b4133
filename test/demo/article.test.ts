import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { FIGURES, SOURCE, WORDS } from './article.js';
import { RULES } from './claims/rules.js';
import { SCORING } from './claims/scoring.js';
import { STRATEGY } from './claims/strategy.js';

const CLAIMS = { ...RULES, ...SCORING, ...STRATEGY };

describe('the article', () => {
  // The lesson's claims are checked with the lesson.
  const unchecked = new Set(Object.keys(FIGURES).filter((id) => id !== 'lesson'));
  const figures = new Proxy(FIGURES, { get: (all, id) => (unchecked.delete(id), all[id]) });

  for (const [words, check] of Object.entries(CLAIMS)) {
    it(`is right to say "${words}"`, () => {
      assert.ok(WORDS.includes(words), 'The article no longer says this.');
      check(figures);
    });
  }

  it('has no figure that goes unchecked', () => assert.deepEqual([...unchecked], []));

  it('points at the squares and moves that its links name', () => {
    const links = [...SOURCE.matchAll(/\[([^\]]+)\]\(#([\w-]+)\?(\w+)=([^)]+)\)/g)];
    assert.ok(links.length);
    for (const [, text, id, name, value] of links) {
      assert.ok(FIGURES[id], id);
      const named = text.match(name === 'step' ? /\d+/g : /\b[a-z]\d+/g);
      if (named) assert.equal(named.join(), value);
    }
  });
});
