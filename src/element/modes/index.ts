import { Game } from '../../engine/game.js';
import { handBits } from '../../engine/position.js';
import { toPuzzle } from '../../puzzle/task.js';
import { readContent, readWholeContent, withMoves } from '../content.js';
import type { Host } from '../host.js';
import { startId } from '../saved/entries.js';
import { Slot, Store } from '../saved/store.js';
import type { Settings } from '../../markup/settings.js';
import { DailyMode } from './daily.js';
import { DiagramMode } from './diagram.js';
import { RandomMode } from './generated.js';
import { LessonMode } from './lesson.js';
import type { Mode } from './mode.js';
import { PlayMode } from './play.js';
import { PuzzleMode, readSolution } from './puzzle.js';
import { ReplayMode } from './replay.js';

type Maker = (host: Host, text: string, settings: Settings) => Mode;

const MAKERS: Record<Settings['mode'], Maker> = {
  play(host, text, settings) {
    const { game, record } = readWholeContent(text, settings);
    return new PlayMode(
      host,
      withMoves(game, settings.moves),
      record && !settings.names.length ? { names: record.names } : {},
    );
  },

  puzzle(host, text, settings) {
    if (settings.puzzle && !text.trim())
      return new (settings.puzzle === 'daily' ? DailyMode : RandomMode)(host);
    const {
      game: { rules },
      position,
    } = readWholeContent(text, settings);
    const played = withMoves(
      Game.start({ ...rules, position: toPuzzle(position, rules) }),
      settings.moves,
      true,
    );
    const start = Game.start({ ...rules, position: played.position });
    if (!start.colors.some((color) => handBits(start.position, color)))
      throw new Error('The puzzle has no pieces to place.');
    const slot = new Slot<never>(new Store(settings.storageKey), startId('puzzle', start));
    return new PuzzleMode(host, start, { slot, solution: readSolution(start, settings.solution) });
  },

  diagram(host, text, settings) {
    const { game, position } = readWholeContent(text, settings);
    const start = withMoves(game, settings.moves, true);
    return new DiagramMode(host, start, (start === game && position.turn) || start.turn);
  },

  replay: (host, text, settings) => new ReplayMode(host, readContent(text, settings)),

  lesson: (host, text) => new LessonMode(host, text),
};

/** Makes the mode that the settings ask for, from the author's text. Throws if that is unusable. */
export const createMode = (host: Host, text: string): Mode =>
  MAKERS[host.settings.mode](host, text, host.settings);
