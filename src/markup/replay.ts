import { type Figure, figureOf, parseAnnotations } from '../draw/figure.js';
import type { Game } from '../engine/game.js';
import { isSgf } from '../sgf/file.js';
import { type Line, lineOf, markupAt, type Stop } from '../sgf/line.js';
import { type GameTree, readingTree } from '../sgf/tree.js';
import { type Described, namesOf, notesOnUnused, type Reader } from './board.js';
import { positionContent } from './content.js';
import { notesOnComputer } from './play.js';
import { stepNumber } from './settings.js';

export interface ReplayBoard extends Described {
  readonly kind: 'replay';
  readonly game: Game;
  readonly step: number;
  readonly tree: GameTree;
  /** It ends before its first illegal move, which one of the notes names. */
  readonly mainLine: Line;
  /** A stop of any line, with the writer's marks and the record's. */
  figureAt(stop: Stop): Figure;
}

const USED = ['step', 'autoplay', 'loop', 'crop', 'marks', 'computer'] as const;

export const readingReplay: Reader<ReplayBoard> = function* ({ text }, start) {
  const tree = yield* readingTree(isSgf(text) ? text : positionContent(text, start).game, {
    moves: start.moves,
    scoring: start.stated.includes('scoring') ? start.scoring : undefined,
  });
  const mainLine = lineOf(tree);
  const { stops, error } = mainLine;
  const emptiness = text.trim() ? 'its text has no moves' : 'it has no record and no moves';
  const fault = error ?? (stops.length > 1 ? [] : `There is nothing to replay: ${emptiness}.`);

  return (settings) => {
    const { crop, marks, show } = settings;
    const given = parseAnnotations({ crop, marks, show }, stops[0].game.position);
    const step = Math.min(stepNumber(settings.step), stops.length - 1);
    return {
      kind: 'replay',
      game: stops[step].game,
      step,
      tree,
      mainLine,
      figureAt: (stop) =>
        figureOf(stop.game, { ...given, marks: [...(given.marks ?? []), ...markupAt(stop)] }),
      caption: settings.caption || tree.title,
      names: namesOf(settings, tree),
      notes: [fault, notesOnUnused(settings, USED), notesOnComputer(tree.start, settings)].flat(),
    };
  };
};
