/** What daily and random puzzles share: generating them, and choosing among them. */
import { html } from 'lit';
import { capitalized } from '../../draw/phrases.js';
import { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import { inSlices } from '../../engine/slices.js';
import { generatingChain } from '../../puzzle/generators/chain.js';
import { type Difficulty, EASIEST_FIRST, type Kind } from '../../puzzle/kinds.js';
import { toPuzzle } from '../../puzzle/task.js';
import type { Host } from '../shell/host.js';
import { Job } from '../shell/job.js';
import { Part } from '../shell/part.js';
import { action, actionView } from '../ui/controls.js';
import type { Notice } from '../ui/frame.js';
import { PuzzleMode } from './solving/mode.js';
import type { PuzzleOptions } from './solving/session.js';
import { PUZZLE_STRINGS } from './strings.js';

/** The default kind comes with the mode. The other three share most of their code. */
const ALL_GENERATORS = new Part(() => import('../../puzzle/generate.js'));

/** All that decides a generated puzzle. */
export interface Recipe {
  readonly seed: string;
  readonly difficulty: Difficulty;
  readonly kind: Kind;
}

/** Opens a puzzle from its stored position if there is one, and else generates it in the background. */
export class PuzzleMaker {
  #pending?: Recipe & PuzzleOptions;

  constructor(
    host: Host,
    /** Gets no puzzle while one is being generated. */
    private readonly enter: (create?: (host: Host) => PuzzleMode) => void,
  ) {
    new Job(host, {
      input: () => this.#pending && [this.#pending],
      async run([{ seed, difficulty, kind }], signal) {
        const work =
          kind === 'chain'
            ? generatingChain(seed, difficulty)
            : (await host.load(ALL_GENERATORS)).generating(seed, difficulty, kind);
        return inSlices(work, { signal });
      },
      done: ({ position, solution }, [options]) => this.#show(options, position, solution),
    });
  }

  open(recipe: Recipe, options: PuzzleOptions): void {
    const stored = options.slot.read(({ position }) =>
      position === undefined ? undefined : toPuzzle(position),
    );
    if (stored) return this.#show(options, stored);
    this.#pending = { ...recipe, ...options };
    this.enter();
  }

  #show(options: PuzzleOptions, position: Position, solution?: Move[]): void {
    this.#pending = undefined;
    const start = Game.start({ position: toPuzzle(position) });
    this.enter((host) => new PuzzleMode(host, start, { ...options, solution }));
  }
}

/** A page of chains alone has no need to tell them from other kinds. */
export function introOf(host: Host, kind: Kind): Notice {
  const isPlain = kind === 'chain' && host.settings.kind === 'chain';
  return { text: host.wordsFor(PUZZLE_STRINGS)(isPlain ? 'puzzleGoal' : `${kind}Intro`) };
}

export function difficultyView(
  host: Host,
  current: Difficulty,
  choose: (difficulty: Difficulty) => void,
  isSolved?: (difficulty: Difficulty) => boolean,
): unknown {
  if (!host.offers('difficulty')) return undefined;
  const words = host.wordsFor(PUZZLE_STRINGS);
  const button = (name: Difficulty) =>
    actionView(
      action(words, name, () => name === current || choose(name), {
        label: capitalized(words(name)) + (isSolved?.(name) ? ' ✓' : ''),
        pressed: name === current,
      }),
    );
  return html`<div class="segments" role="group" aria-label=${words('difficulty')}>
    ${EASIEST_FIRST.map(button)}
  </div>`;
}
