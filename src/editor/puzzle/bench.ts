/** Where one puzzle is made, alone or in a pack: its tools, its solutions, and the computer's help. */
import { html, nothing, type ReactiveController, type TemplateResult } from 'lit';
import { figureOf } from '../../draw/figure.js';
import { drawMove, outline } from '../../draw/pieces.js';
import { drawnState } from '../../element/shell/host.js';
import { pieceAt, type Position } from '../../engine/position.js';
import { counted, messageOf } from '../../publish/messages.js';
import { type Difficulty, makeUnique, randomPuzzle } from '../../puzzle/index.js';
import type { KindChoice } from '../../puzzle/kinds.js';
import { Answers } from '../answers.js';
import type { Tool } from '../board/tool.js';
import {
  buttonView,
  foldView,
  type Form,
  iconButtonView,
  noteView,
  selectView,
  statusLineView,
} from '../controls.js';
import type { Section, Workspace } from '../section.js';
import { boardFields, LEVEL_LABELS } from '../setup/fields.js';
import { movesText, Setup, withFullHands } from '../setup/setup.js';
import { arrangingTools, movesTool } from '../setup/tools.js';
import { type Changes, removing } from '../value.js';
import { KIND_LABELS } from './daily.js';
import { solutionConflicts, solutionTool, writtenSolution } from './solution.js';
import { assess, hasHand, type SolutionCount } from './verdict.js';

interface BenchState {
  /** Which of the solutions is on show, from 0. */
  shown: number;
  aim: Difficulty | '';
  kind: KindChoice;
  difficulty: Difficulty;
  /** Long work, which is for the puzzle as it was when the work began. */
  job?: { readonly puzzle: string; readonly text: string; readonly stop: AbortController };
  /** How Make it unique last went: the text that it wrote, and the position that it began with. */
  outcome?: { readonly position: string; readonly text: string; readonly open: Position };
}

interface Result extends Pick<BenchState, 'outcome'> {
  readonly changes: Changes;
  readonly warning?: string;
}

export class Bench implements ReactiveController {
  readonly answers: Answers<SolutionCount>;
  readonly #state: BenchState;
  /** As last drawn. Work that ends writes through it, so that it keeps what was typed meanwhile. */
  #setup?: Setup;

  constructor(private readonly host: Section) {
    this.answers = new Answers(host);
    this.#state = drawnState<BenchState>(host, {
      shown: 0,
      aim: '',
      kind: 'mixed',
      difficulty: 'medium',
    });
    host.addController(this);
  }

  /** `fields` are the section's own. A puzzle in a pack has the pack's rules. */
  workspace(form: Form, fields: unknown, { isInPack = false } = {}): Workspace | Error {
    const setup = Setup.read(form, 'puzzle');
    if (setup instanceof Error) return setup;
    this.#setup = setup;
    const { status, verdict } = assess(setup, this.answers);
    const [pieces, block, hand] = arrangingTools(setup);
    const board = boardFields(this.host, setup, { hasVariant: !isInPack, hasTurn: false });
    return {
      heading: statusLineView(this.#state.job ?? status, this.#actionView(setup, verdict)),
      figure: setup.figure,
      tools: [
        ...(hand ? [hand, solutionTool(setup), pieces, block] : []),
        ...(form.value.moves ? [movesTool(setup)] : []),
        this.#compareTool(setup, verdict),
      ],
      conflicts: [...setup.conflicts, ...solutionConflicts(setup, verdict?.solutions)],
      fields: html`${this.#adviceView(setup, verdict)}
        <div class="fields">${fields}</div>
        ${setup.isRecord ? nothing : this.#generatorView()} ${foldView('Board', board, true)}`,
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

  #stop(): void {
    this.#state.job?.stop.abort();
    this.#state.job = undefined;
  }

  async #run(text: string, work: (signal: AbortSignal) => Promise<Result>): Promise<void> {
    this.#stop();
    const stop = new AbortController();
    this.#state.job = { puzzle: this.#puzzle, text, stop };
    const result = await work(stop.signal).catch(messageOf);
    if (stop.signal.aborted) return;
    this.#state.job = undefined;
    if (typeof result === 'string') return this.host.desk.say(result);
    const { changes, outcome, warning } = result;
    this.#state.outcome = outcome;
    this.#setup?.form.change(changes);
    if (warning) this.host.desk.say(warning);
    this.host.querySelector('.status')?.scrollIntoView({ block: 'nearest' });
  }

  #makeUnique(setup: Setup, open = setup.game.position): Promise<void> {
    const { played } = writtenSolution(setup);
    const { rules } = setup;
    const difficulty = this.#state.aim || undefined;
    return this.#run('Blocking squares…', async (signal) => {
      const seed = Math.random();
      const made = await makeUnique(open, { solution: played, difficulty, seed, rules, signal });
      const { blocked } = made.position.layout;
      const added = counted(blocked.length - open.layout.blocked.length, 'square');
      const position = setup.textWith({ blocked });
      const graded = made.grade.difficulty;
      const advice =
        difficulty === 'easy' || graded === 'hard' ? 'Try fewer pieces.' : 'Try more pieces.';
      return {
        changes: { position, solution: played.length ? movesText(made.solution) : undefined },
        outcome: { position, text: `Blocked ${added}.`, open },
        warning:
          difficulty && difficulty !== graded
            ? `It came out ${graded}, and no way was found to make it ${difficulty}. ${advice}`
            : undefined,
      };
    });
  }

  #generate(): Promise<void> {
    const { kind, difficulty } = this.#state;
    return this.#run('Making a puzzle…', async (signal) => {
      const { position } = await randomPuzzle({ kind, difficulty, signal });
      return {
        changes: { position: String(position), ...removing(['solution', 'moves', 'variant']) },
      };
    });
  }

  #compareTool(setup: Setup, verdict?: SolutionCount): Tool {
    const { solutions = [], differing = [], count = 0 } = verdict ?? {};
    const { game } = setup;
    const shown = Math.min(this.#state.shown, solutions.length - 1);
    const { length } = solutions;
    const step = (by: number) => (this.#state.shown = (shown + by + length) % length);
    const where = `Solution ${shown + 1} of ${count > length ? 'the first ' : ''}${length}`;
    const stepper = html`<div class="stepper">
      ${iconButtonView('Previous solution', 'back', () => step(-1))}
      <span role="status">${where}</span>
      ${iconButtonView('Next solution', 'forward', () => step(1))}
    </div>`;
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
      press: (cell) => setup.isRecord || pieceAt(game.position, cell) || setup.toggleBlocked(cell),
      panel: count > 1 ? stepper : nothing,
    };
  }

  /** What the last work came to, while the puzzle is as that left it. */
  #outcomeFor({ position }: Setup): BenchState['outcome'] {
    const { outcome } = this.#state;
    return outcome?.position === String(position) ? outcome : undefined;
  }

  #actionView(setup: Setup, verdict?: SolutionCount): unknown {
    const open = this.#outcomeFor(setup)?.open;
    if (setup.isRecord) return nothing;
    if (this.#state.job) return buttonView('Stop', () => this.#stop());
    if (!hasHand(setup)) return buttonView('Generate one', () => this.#generate());
    if (open) return buttonView('Try others', () => this.#makeUnique(setup, open));
    const hasSeveral = verdict && verdict.count > 1;
    return hasSeveral
      ? buttonView('Make it unique', () => this.#makeUnique(setup), { main: true })
      : nothing;
  }

  #adviceView(setup: Setup, verdict?: SolutionCount): unknown {
    const note = (text: string, ...answers: unknown[]) => noteView({ text }, ...answers);
    const outcome = this.#outcomeFor(setup);
    const { count = 0, complete, grade } = verdict ?? {};
    const aims = { '': 'the fewest blocks', easy: 'easy', medium: 'medium', hard: 'hard' };
    const aimView = selectView<BenchState['aim']>(
      'Aim for',
      aims,
      this.#state.aim,
      (aim) => (this.#state.aim = aim),
    );
    const reasoned = grade
      ? `Pieces that follow by reasoning: ${grade.deduced} of ${grade.pieces}.`
      : '';
    if (!hasHand(setup)) {
      return note(
        'Which pieces is the reader to place? Choose them under Hand, or lay them under Solution.',
      );
    }
    if (outcome) return note(`${outcome.text} ${reasoned}`, aimView);
    if (count > 1) {
      const show = buttonView('Show the solutions', () => this.host.chooseTool('Compare'));
      return note(
        'Make it unique blocks a few squares, so that one solution is left.',
        aimView,
        show,
      );
    }
    if (complete && !count) return note('Take a piece out of the hand, or make more room.');
    return reasoned ? note(reasoned) : nothing;
  }

  #generatorView(): TemplateResult {
    const { kind, difficulty } = this.#state;
    return foldView(
      'Start from a generated puzzle',
      html`${selectView('Kind', KIND_LABELS, kind, (chosen) => (this.#state.kind = chosen))}
      ${selectView('Difficulty', LEVEL_LABELS, difficulty, (chosen) => (this.#state.difficulty = chosen))}
      ${buttonView('Generate', () => this.#generate())}`,
    );
  }
}
