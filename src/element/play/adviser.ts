import { describeGains } from '../../draw/describe.js';
import { sentences } from '../../draw/phrases.js';
import { cornerChanges } from '../../engine/gains.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { Job } from '../shell/job.js';
import type { Surface } from '../surface/surface.js';
import { think } from './computer.js';
import { PLAY_STRINGS } from './strings.js';

/** Puts the computer's choice into the reader's hand, and says what it does. */
export class Adviser {
  #askedAbout?: Game | false;
  readonly #job;

  constructor(
    private readonly surface: Surface,
    /** The game, if it is the reader's turn in it. */
    private readonly choice: () => Game | false,
  ) {
    const { host } = surface;
    this.#job = new Job(host, {
      input: () => this.#askedAbout && this.#askedAbout === choice() && [this.#askedAbout],
      run: ([game], signal) => think(host, game, 'hard', signal),
      done: (move, [game]) => this.#show(game, move),
    });
  }

  get isThinking(): boolean {
    return this.#job.isRunning;
  }

  ask(): void {
    this.#askedAbout = this.choice();
    this.surface.host.requestUpdate();
  }

  #show(game: Game, move: Move): void {
    const { surface } = this;
    const words = surface.host.wordsFor(PLAY_STRINGS);
    this.#askedAbout = undefined;
    surface.holder.hover(move.placement, { pin: true });
    const suggestion = words('suggestion', { piece: move.piece, count: move.squares.length });
    surface.say(sentences(suggestion, describeGains(words, cornerChanges(game, move))));
    surface.host.announce(move.squares.join(' '));
  }
}
