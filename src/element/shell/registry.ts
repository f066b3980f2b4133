import type { Work } from '../../engine/slices.js';
import type { Content } from '../../markup/content.js';
import type { Settings } from '../../markup/settings.js';
import type { Host } from './host.js';
import type { Mode } from './mode.js';
import { Part } from './part.js';

/** What the writer gave a board to start from. */
export interface Source {
  /** From `position`, `src` or the element's children. Empty if there is none. */
  readonly text: string;
  /** Reads it as a position or a record, or throws. */
  content(): Work<Content>;
}

export interface ModeDefinition {
  /** Throws an error for the writer if the settings or the source are unusable. */
  create(host: Host, source: Source): Work<Mode>;
  /** Further parts that must have loaded before the mode is made or configured. */
  needs?(settings: Settings, text: string): Part<unknown>[];
}

type ModeName = Settings['mode'];

const modes = new Map<ModeName, Part<ModeDefinition>>();

/** Each mode's `index.ts` calls this. */
export function registerMode(name: ModeName, definition: ModeDefinition): void {
  const part = modes.get(name) ?? new Part(async () => definition);
  part.provide(definition);
  modes.set(name, part);
}

/** Says where to find a mode when it is first used: in a module that registers it. */
export function registerLazyMode(name: ModeName, load: () => Promise<unknown>): void {
  const part: Part<ModeDefinition> = new Part(() => load().then(() => part.module));
  if (!modes.has(name)) modes.set(name, part);
}

export function modeNamed(name: ModeName): Part<ModeDefinition> {
  const part = modes.get(name);
  if (!part) throw new Error(`This page lacks the mode: import 'blokus-board/modes/${name}'.`);
  return part;
}
