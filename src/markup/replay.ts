import { parseAnnotations } from '../draw/annotations.js';
import { type Figure, figureOf } from '../draw/figure.js';
import type { Game } from '../engine/game.js';
import { isSgf } from '../sgf/file.js';
import { type Line, lineOf, markupAt, type Stop } from '../sgf/line.js';
import { type Collection, playerNamesOf, readingCollection, titleOf } from '../sgf/record.js';
import { type Described, namesOf, notesOnUnused, type Reader } from './board.js';
import { positionContent } from './content.js';
import { notesOnColors } from './play.js';
import { statedScoring, stepNumber } from './settings.js';

export interface ReplayBoard extends Described {
  readonly kind: 'replay';
  readonly game: Game;
  readonly step: number;
  /** It is open at the writer's game, which is the one that `moves`, `names` and `marks` are about. */
  readonly collection: Collection;
  /** It ends before its first illegal move, which one of the notes names. */
  readonly mainLine: Line;
  /** A stop of any line, with the writer's marks and the record's. */
  figureAt(stop: Stop): Figure;
}

const USED = ['step', 'autoplay', 'loop', 'crop', 'marks', 'computer'] as const;

export const readingReplay: Reader<ReplayBoard> = function* ({ text }, start) {
  const collection = yield* readingCollection(
    isSgf(text) ? text : positionContent(text, start).game,
    { moves: start.moves, scoring: statedScoring(start) },
    start.gameNumber - 1,
  );
  const { record, roots, unread } = collection;
  const mainLine = lineOf(record);
  const { stops, error } = mainLine;
  const emptiness = text.trim() ? 'its text has no moves' : 'it has no record and no moves';
  const isEmpty = stops.length === 1 && roots.length === 1;
  const faults = [
    error ?? (isEmpty ? `There is nothing to replay: ${emptiness}.` : []),
    unread ? `Game ${roots.length + 1} cannot be read. ${unread.fault.message}` : [],
  ].flat();

  return (settings) => {
    const { crop, marks, show } = settings;
    const given = parseAnnotations({ crop, marks, show }, stops[0].game.position);
    const step = Math.min(stepNumber(settings.step), stops.length - 1);
    return {
      kind: 'replay',
      game: stops[step].game,
      step,
      collection,
      mainLine,
      figureAt: (stop) =>
        figureOf(stop.game, { ...given, marks: [...(given.marks ?? []), ...markupAt(stop)] }),
      caption: settings.caption || titleOf(record),
      names: namesOf(settings, { names: playerNamesOf(record) }),
      notes: [
        faults,
        notesOnUnused(settings, USED),
        notesOnColors(record.start, 'computer', settings),
      ].flat(),
    };
  };
};
