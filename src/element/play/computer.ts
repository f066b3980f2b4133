/** The computer as a player, and as the reader's adviser. */
import { type Level, playsAtSight } from '../../computer/levels.js';
import { describeGains, sentences } from '../../draw/phrases.js';
import { cornerChanges } from '../../engine/gains.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { inSlices } from '../../engine/slices.js';
import type { BlokusAttributes, Bot } from '../attributes.js';
import type { Host } from '../shell/host.js';
import { delay, Job } from '../shell/job.js';
import { Part } from '../shell/part.js';
import { Visibility } from '../shell/visibility.js';
import type { Surface } from '../surface/surface.js';
import { PLAY_STRINGS } from './strings.js';

const AT_SIGHT = new Part(() => import('../../computer/at-sight.js'));
const SEARCH = new Part(() => import('../../computer/choose.js'));

/** The least time that an opponent's move takes, so that a person can follow it. */
const PACE_MS = 750;

const BOT_SECONDS = 10;

async function think(host: Host, game: Game, level: Level, signal: AbortSignal): Promise<Move> {
  const seed = host.settings.seed || undefined;
  // The pause lets the last move be drawn before the thinking starts.
  const pause = delay(30, signal);
  if (playsAtSight(level)) {
    const [{ chooseAtSight }] = await Promise.all([host.load(AT_SIGHT), pause]);
    return chooseAtSight(game, level, seed);
  }
  const [{ choosing }] = await Promise.all([host.load(SEARCH), pause]);
  return inSlices(choosing(game, { level, seed }), { signal });
}

/** Rejects if the bot throws, takes too long or answers with an illegal move. */
async function ask(bot: Bot, game: Game, signal: AbortSignal): Promise<Move> {
  const patience = new AbortController();
  signal.addEventListener('abort', () => patience.abort());
  const timeout = delay(1000 * BOT_SECONDS, patience.signal).then(() => {
    patience.abort();
    throw new Error(`It did not answer within ${BOT_SECONDS} seconds.`);
  });
  const answer = await Promise.race([
    timeout,
    (async () => bot(game, { signal: patience.signal }))(),
  ]);
  return game.play(answer).lastMove as Move;
}

/** A turn that falls to the computer. */
interface Turn {
  readonly game: Game;
  readonly level: Level;
  /** Whether someone elsewhere waits for the move, so that it is made even if nobody looks here. */
  readonly isAwaited: boolean;
}

/** Plays the computer's turns, with the page's `bot` if there is one. */
export class Opponent {
  readonly #drawn;

  constructor(
    private readonly surface: Surface,
    turn: () => Turn | false,
    play: (move: Move) => void,
  ) {
    const { host } = surface;
    const visibility = new Visibility(host);
    this.#drawn = host.state({ isHurrying: false });
    new Job(host, {
      input: () => {
        const now = turn();
        if (!now || !(visibility.isWatched || now.isAwaited || this.isHurrying)) return false;
        return [now.game, now.level, this.isHurrying ? 0 : PACE_MS, !!this.#bot];
      },
      run: ([game, level, pace], signal) =>
        Promise.all([this.#choose(game, level, signal), delay(pace, signal)]),
      done: ([{ move, fault }]) => {
        play(move);
        if (fault) this.#report(fault);
      },
    });
  }

  /** Whether it moves with no pause, for a reader who has skipped to the end. */
  get isHurrying(): boolean {
    return this.#drawn.isHurrying;
  }

  set isHurrying(isHurrying: boolean) {
    this.#drawn.isHurrying = isHurrying;
  }

  get #bot(): Bot | null | undefined {
    return (this.surface.host.element as BlokusAttributes).bot;
  }

  /** The built-in computer stands in for a bot that fails, so that the game goes on. */
  async #choose(game: Game, level: Level, signal: AbortSignal) {
    let fault: string | undefined;
    try {
      if (this.#bot) return { move: await ask(this.#bot, game, signal), fault };
    } catch (error) {
      fault = `The bot gave no move. ${error instanceof Error ? error.message : String(error)}`;
    }
    return { move: await think(this.surface.host, game, level, signal), fault };
  }

  #report(message: string): void {
    const { host } = this.surface;
    this.surface.say(host.wordsFor(PLAY_STRINGS)('botFailed'), 'news');
    host.emit('loaderror', { message });
  }
}

/** Puts the computer's choice into the reader's hand, and says what it does. */
export class Adviser {
  readonly #drawn: { askedAbout?: Game | false };
  readonly #job;

  constructor(
    private readonly surface: Surface,
    /** The game, if it is the reader's turn in it. */
    private readonly turn: () => Game | false,
  ) {
    const { host } = surface;
    this.#drawn = host.state({});
    this.#job = new Job(host, {
      input: () => {
        const game = turn();
        return game && game === this.#drawn.askedAbout && [game];
      },
      run: ([game], signal) => think(host, game, 'hard', signal),
      done: (move, [game]) => this.#show(game, move),
    });
  }

  get isThinking(): boolean {
    return this.#job.isRunning;
  }

  ask(): void {
    this.#drawn.askedAbout = this.turn();
  }

  #show(game: Game, move: Move): void {
    const { surface } = this;
    const words = surface.host.wordsFor(PLAY_STRINGS);
    this.#drawn.askedAbout = undefined;
    surface.holder.hover(move.placement, { pin: true });
    const suggestion = words('suggestion', { piece: move.piece, count: move.squares.length });
    surface.say(sentences(suggestion, describeGains(words, cornerChanges(game, move))));
    surface.host.announce(move.squares.join(' '));
  }
}
