import { about, sentences } from '../../draw/phrases.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import { handBits } from '../../engine/position.js';
import type { Surface } from '../surface/surface.js';
import { PLAY_STRINGS } from './strings.js';

/** Tells the reader and the page of each colour's first pass, once. */
export class Passes {
  #known: readonly Color[] = [];

  constructor(private readonly surface: Surface) {}

  /** Takes a game's passes as told already, as when it is restored. */
  skip(game: Game): void {
    this.#known = game.passed;
  }

  /** A pass that has been undone is news when it happens again. */
  takeBack(game: Game): void {
    this.#known = this.#known.filter((color) => game.passed.includes(color));
  }

  report(game: Game): void {
    const { host } = this.surface;
    const words = host.wordsFor(PLAY_STRINGS);
    const fresh = game.passed.filter((color) => !this.#known.includes(color));
    this.#known = game.passed;
    const lines = fresh.map((color) =>
      about(words, handBits(game.position, color) ? 'passes' : 'finished', color),
    );
    if (lines.length) this.surface.say(sentences(...lines), 'news');
    for (const color of fresh) host.emit('pass', { color });
  }
}
