import type { Phrase } from '../locales/registry.js';
import type { Figure } from './figure.js';
import { about, describeTrial, type FIGURE_PHRASES, sentences, type Translate } from './phrases.js';
import type { Pass } from './trial.js';

export const PASS_PHRASES = {
  passNoFit: {
    one: '{color} must pass: no piece in hand fits at its one open corner.',
    other: '{color} must pass: no piece in hand fits at any of its {count} open corners.',
  },
  passNoCorner: '{color} must pass: it has no open corner.',
  passFinished: '{color} has no piece left to place.',
  passRefused: '{color} may not pass: {piece} still fits.',
} satisfies Record<string, Phrase>;

type VerdictWords = Translate<keyof typeof FIGURE_PHRASES | keyof typeof PASS_PHRASES>;

function describePass(words: VerdictWords, { color, corners, way }: Pass): string {
  if (way) return about(words, 'passRefused', color, { piece: way.piece });
  if (!corners) return about(words, 'passFinished', color);
  return about(words, corners.length ? 'passNoFit' : 'passNoCorner', color, {
    count: corners.length,
  });
}

/** What the engine says under a figure. */
export interface Verdict {
  readonly text: string;
  readonly tone: 'good' | 'bad';
}

export function verdictOf(words: VerdictWords, { trial, pass }: Figure): Verdict | undefined {
  const text = sentences(trial && describeTrial(words, trial), pass && describePass(words, pass));
  const isGood = trial ? !trial.refusal : pass?.way;
  return text ? { text, tone: isGood ? 'good' : 'bad' } : undefined;
}
