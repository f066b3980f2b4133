import type { CSSResult, TemplateResult } from 'lit';
import type { Game } from '../../engine/game.js';
import type { Move, MoveList } from '../../engine/move.js';
import type { Described, Reader } from '../../markup/board.js';
import type { Settings } from '../../markup/settings.js';
import type { Host } from './host.js';
import { Part } from './part.js';
import { type Action, pressControl } from './press.js';

/** What a mode adds to the view of a mode that runs inside it. */
export interface Additions {
  readonly header?: unknown;
  /** Buttons beside the inner mode's own. */
  readonly actions?: readonly (Action | false)[];
  /** Said in the menu, and when the inner mode has nothing more pressing to say. */
  readonly note?: () => string;
}

/**
 * One use of the board. It is made, configured and then opened, and it runs until its host is closed.
 * A mode that runs another inside it passes everything on by default.
 */
export abstract class Mode {
  protected inner?: Mode;
  protected abstract readonly ownStyles: readonly CSSResult[];

  constructor(readonly host: Host) {}

  get game(): Game | undefined {
    return this.inner?.game;
  }

  get styles(): readonly CSSResult[] {
    return [...(this.inner?.styles ?? []), ...this.ownStyles];
  }

  play(move: Move | string): boolean {
    return this.inner?.play(move) ?? false;
  }

  /** Makes these the moves since the start. Only a game can. */
  sync(moves: MoveList, resigned?: readonly number[]): boolean {
    return this.inner?.sync(moves, resigned) ?? false;
  }

  press(control: string): boolean {
    return pressControl(() => this.render(), control);
  }

  undo(): void {
    this.inner?.undo();
  }

  redo(): void {
    this.inner?.redo();
  }

  reset(): void {
    this.inner?.reset();
  }

  /** Shows a step, counted as the `step` attribute counts them. `Infinity` is the last. */
  goTo(step: number): void {
    this.inner?.goTo(step);
  }

  /** The reader's record as text. Only a mode that keeps one has these two. */
  exportProgress?(): Promise<string>;
  importProgress?(text: string): Promise<number>;

  /** Takes in the settings that may change during a game. */
  configure(): void {
    this.inner?.configure();
  }

  /** The mode has just become the one that is shown, and may fire events. */
  opened(): void {
    const { game, host, inner } = this;
    if (inner && !inner.host.isQuiet) return inner.opened();
    if (!game) return;
    host.emit('ready', { mode: host.settings.mode });
    host.reportScores(game);
  }

  abstract render(additions?: Additions): TemplateResult;

  /** Puts another mode inside this one in place of the last, or with no argument none. */
  protected enter(create?: (host: Host) => Mode): void {
    this.#nest(create, this.host.isQuiet);
    if (this.host.isOpen) this.opened();
  }

  /** The same for a mode that changes nothing in the page's game, and so fires no events. */
  protected enterQuietly(create?: (host: Host) => Mode): void {
    this.#nest(create, true);
  }

  #nest(create: ((host: Host) => Mode) | undefined, isQuiet: boolean): void {
    this.host.nest((innerHost) => {
      this.inner = create?.(innerHost);
      this.inner?.configure();
    }, isQuiet);
  }
}

/** How one value of the `mode` attribute is read and run. */
export interface ModeDefinition<Board extends Described = Described> {
  readonly read: Reader<Board>;
  /** `board` describes the board under the attributes of the moment. */
  create(host: Host, board: () => Board): Mode;
  /** Further parts that must have loaded before the mode is made or configured. */
  needs?(settings: Settings, board: Board): Part<unknown>[];
  /** The game that a board will open on, where the mode knows it and the attributes alone do not. */
  openingGame?(board: Board): Game | undefined;
}

/** The daily puzzle loads apart from the other puzzles, so it counts as a mode here. */
type ModeName = Settings['mode'] | 'daily';

const modes = new Map<ModeName, Part<ModeDefinition>>();

/** Each mode's `index.ts` calls this. */
export function registerMode<Board extends Described>(
  name: ModeName,
  definition: ModeDefinition<Board>,
): void {
  const part = modes.get(name) ?? new Part<ModeDefinition>(async () => definition);
  part.provide(definition);
  modes.set(name, part);
}

/** Says where to find a mode when it is first used: in a module that registers it. */
export function registerLazyMode(name: ModeName, load: () => Promise<unknown>): void {
  const part: Part<ModeDefinition> = new Part(() => load().then(() => part.module));
  if (!modes.has(name)) modes.set(name, part);
}

/** `text` is undefined while a board's file is on its way. */
export function modeFor({ mode, puzzle }: Settings, text?: string): Part<ModeDefinition> {
  const isDaily = mode === 'puzzle' && puzzle === 'daily' && text?.trim() === '';
  const part = modes.get(isDaily ? 'daily' : mode);
  if (!part) throw new Error(`This page lacks the mode: import 'blokus-board/modes/${mode}'.`);
  return part;
}
