/** Where one puzzle is made, alone or in a pack: its tools, its solutions, and the computer's help. */
import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { figureOf } from '../../draw/figure.js';
import { drawMove, outline } from '../../draw/pieces.js';
import { type Cell } from '../../engine/cells.js';
import { pieceAt, type Position } from '../../engine/position.js';
import { type Difficulty, makeUnique, randomPuzzle } from '../../puzzle/index.js';
import type { KindChoice } from '../../puzzle/kinds.js';
import { Answers } from '../answers.js';
import type { Conflict, Tool } from '../board/tool.js';
import { buttonView, counted, foldView, selectView } from '../controls.js';
import type { Status } from '../outline-section.js';
import type { Section } from '../section.js';
import { LEVEL_LABELS } from '../setup/fields.js';
import { movesText, type Setup, withFullHands } from '../setup/setup.js';
import { arrangingTools } from '../setup/tools.js';
import { type Changes, messageOf } from '../value.js';
import { KIND_LABELS } from './daily.js';
import { solutionConflicts, solutionOf, solutionTool } from './solution.js';
import { assess, hasHand, type Verdict } from './verdict.js';

interface State {
  /** Which of the solutions is on show, from 0. */
  readonly shown: number;
  readonly aim: Difficulty | '';
  readonly kind: KindChoice;
  readonly difficulty: Difficulty;
  /** Long work, which is for the puzzle as it was when the work began. */
  readonly job?: { readonly puzzle: string; readonly text: string; readonly stop: AbortController };
  /** What came of it, for as long as the puzzle is as the work left it. */
  readonly outcome?: { readonly position: string; readonly text: string; readonly open?: Position };
}

/** What long work changes, and what it has to say of that. */
type Result = { readonly changes: Changes; readonly text: string; readonly open?: Position };

export class Bench implements ReactiveController {
  readonly answers: Answers<Verdict>;
  #state: State = { shown: 0, aim: '', kind: 'mixed', difficulty: 'medium' };
  /** As last drawn. Work that ends writes through it, so that it keeps what was typed meanwhile. */
  #setup?: Setup;

  constructor(private readonly host: Section) {
    this.answers = new Answers(host);
    host.addController(this);
  }

  /** `help` goes under the board, and `generator` among the fields. */
  of(setup: Setup): {
    status: Status;
    tools: Tool[];
    conflicts: Conflict[];
    help: unknown;
    generator: unknown;
  } {
    this.#setup = setup;
    const { status, verdict } = assess(setup, this.answers);
    const [pieces, block, hand] = arrangingTools(setup);
    return {
      status,
      tools: [
        ...(hand ? [hand, solutionTool(setup), pieces, block] : []),
        this.#compareTool(setup, verdict),
      ],
      conflicts: [...setup.conflicts, ...solutionConflicts(setup, verdict?.solutions)],
      help: this.#helpView(setup, verdict),
      generator: this.#generatorView(setup),
    };
  }

  hostUpdate(): void {
    this.#setup = undefined;
  }

  hostUpdated(): void {
    if (this.#state.job && this.#state.job.puzzle !== this.#puzzle) this.#stop();
  }

  hostDisconnected(): void {
    this.#stop();
  }

  get #puzzle(): string {
    const { position, solution, variant, moves } = this.#setup?.form.value ?? {};
    return [this.host.at, position, solution, variant, moves].join();
  }

  #set(state: Partial<State>): void {
    this.#state = { ...this.#state, ...state };
    this.host.requestUpdate();
  }

  #stop(): void {
    this.#state.job?.stop.abort();
    this.#set({ job: undefined });
  }

  async #run(text: string, work: (signal: AbortSignal) => Promise<Result>): Promise<void> {
    this.#stop();
    const stop = new AbortController();
    this.#set({ job: { puzzle: this.#puzzle, text, stop } });
    const result = await work(stop.signal).catch((error): Result => ({
      changes: {},
      text: messageOf(error),
    }));
    const setup = this.#setup;
    if (stop.signal.aborted || !setup) return;
    const position = result.changes.position ?? String(setup.position);
    this.#set({ job: undefined, outcome: { ...result, position } });
    setup.form.change(result.changes);
  }

  #makeUnique(setup: Setup, open = setup.game.position): Promise<void> {
    const { played } = solutionOf(setup);
    const { rules } = setup;
    const difficulty = this.#state.aim || undefined;
    return this.#run('Looking for squares to block…', async (signal) => {
      const seed = Math.random();
      const made = await makeUnique(open, { solution: played, difficulty, seed, rules, signal });
      const { blocked } = made.position.layout;
      const added = counted(blocked.length - open.layout.blocked.length, 'square');
      const isMissed = difficulty && difficulty !== made.grade.difficulty;
      const miss = isMissed
        ? ` No way was found to make it ${difficulty}: try ${difficulty === 'easy' ? 'fewer' : 'another number of'} pieces.`
        : '';
      return {
        changes: {
          position: setup.textWith({ blocked }),
          solution: played.length ? movesText(made.solution) : undefined,
        },
        text: `Blocked ${added}.${miss}`,
        open,
      };
    });
  }

  #generate(): Promise<void> {
    const { kind, difficulty } = this.#state;
    return this.#run('Making a puzzle…', async (signal) => {
      const { position } = await randomPuzzle({ kind, difficulty, signal });
      const changes = { position: String(position), solution: undefined, moves: undefined };
      return { changes, text: 'Here is a new puzzle. Change it as you like.' };
    });
  }

  #compareTool(setup: Setup, verdict?: Verdict): Tool {
    const { solutions = [], differing = [], count = 0 } = verdict ?? {};
    const { position, game } = setup;
    const shown = Math.min(this.#state.shown, solutions.length - 1);
    const { blocked } = position.layout;
    const toggle = (cell: Cell) =>
      setup.rearrange({
        blocked: blocked.includes(cell)
          ? blocked.filter((each) => each !== cell)
          : [...blocked, cell],
      });
    const arrow = (label: string, icon: 'back' | 'forward', by: number) =>
      buttonView(
        label,
        () => this.#set({ shown: (shown + by + solutions.length) % solutions.length }),
        { icon, iconOnly: true },
      );
    const path = outline(differing, 0.04);
    const help = [
      'Solutions appear here once there are any.',
      'This is the solution.',
      'The solutions differ on the outlined squares. Press one to block it, or to free it again.',
    ];
    return {
      label: 'Compare',
      icon: 'squares',
      help: help[Math.min(count, 2)],
      figure: {
        ...figureOf(setup.gameAt(withFullHands(game.position))),
        faded: game.position.pieces,
      },
      extra: [
        ...(solutions[shown] ?? []).flatMap(drawMove),
        { path, fill: 'mark', opacity: 0.18 },
        { path, stroke: 'mark', size: 0.1, part: 'differing' },
      ],
      press: (cell) => setup.isRecord || pieceAt(game.position, cell) || toggle(cell),
      panel:
        count < 2
          ? nothing
          : html`<div class="stepper">
              ${arrow('Previous solution', 'back', -1)}
              <span role="status"
                >Solution ${shown + 1} of
                ${count > solutions.length ? 'the first ' : ''}${solutions.length}</span
              >
              ${arrow('Next solution', 'forward', 1)}
            </div>`,
    };
  }

  #helpView(setup: Setup, verdict?: Verdict): unknown {
    const { job, outcome, aim } = this.#state;
    const note = (text: string, actions?: unknown) =>
      html`<div class="note">
        <p role="status">${text}</p>
        ${actions}
      </div>`;
    if (job)
      return note(
        job.text,
        buttonView('Stop', () => this.#stop()),
      );
    const said = outcome?.position === String(setup.position) ? outcome : undefined;
    if (!hasHand(setup)) {
      return note(
        'Which pieces is the reader to place? Choose them under Hand, or lay them under Solution.',
        buttonView('Or generate a puzzle', () => this.#generate()),
      );
    }
    const aims = { '': 'the fewest blocks', easy: 'easy', medium: 'medium', hard: 'hard' };
    const aimView = selectView<State['aim']>('Aim for', aims, aim, (chosen) =>
      this.#set({ aim: chosen }),
    );
    if (said?.open) {
      return note(
        said.text,
        html`${aimView}${buttonView('Try other squares', () => this.#makeUnique(setup, said.open))}`,
      );
    }
    if (verdict && verdict.count > 1 && !setup.isRecord) {
      return note(
        said?.text ??
          'A puzzle with one solution can be reasoned out. Blocking a few squares gives it one.',
        html`${aimView}
        ${buttonView('Make it unique', () => this.#makeUnique(setup), { main: true })}
        ${buttonView('Show them', () => this.host.show('Compare'))}`,
      );
    }
    const { deduced, pieces } = verdict?.grade ?? {};
    if (verdict?.complete && !verdict.count)
      return note('Take a piece out of the hand, or make more room.');
    return pieces
      ? note(`${said?.text ?? ''} Pieces that follow by reasoning: ${deduced} of ${pieces}.`)
      : nothing;
  }

  #generatorView({ isRecord }: Setup): TemplateResult | typeof nothing {
    const { kind, difficulty } = this.#state;
    if (isRecord) return nothing;
    return foldView(
      'Start from a generated puzzle',
      html`${selectView('Kind', KIND_LABELS, kind, (chosen) => this.#set({ kind: chosen }))}
      ${selectView('Difficulty', LEVEL_LABELS, difficulty, (chosen) => this.#set({ difficulty: chosen }))}
      ${buttonView('Generate', () => this.#generate())}`,
    );
  }
}
