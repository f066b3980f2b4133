/** What a reader downloads: a game, inside the file that it came from. */
import type { Game } from '../engine/game.js';
import { readRules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { withLine } from './edit.js';
import { lineOf, type Stop } from './line.js';
import { editionOf } from './names.js';
import {
  type Collection,
  playerNamesOf,
  readingCollection,
  readingRecord,
  titleOf,
} from './record.js';
import { copyOf, promoted } from './tree.js';
import { type SgfOptions, writingSgf, writingTree } from './write.js';

/** A game, and the stop of a record from which it was played on, if it was. */
export interface PlayedGame {
  readonly game: Game;
  readonly origin?: { readonly collection: Collection; readonly stop: Stop };
}

/** What tells a game's file from others: its title or edition, its players, and how far it has got. */
export function fileNameWords(
  { game, origin }: PlayedGame,
  names: readonly string[] = [],
): string[] {
  const record = origin?.collection.record;
  const { moves } = record && game === origin.stop.game ? record.game : game;
  // A variant goes by the name of its usual edition, however many play.
  const usual = readRules({ variant: game.rules.variant });
  const title = (record && titleOf(record)) || editionOf(usual);
  return [
    title,
    ...(names.length || !record ? names : playerNamesOf(record)),
    `move ${moves.length}`,
  ];
}

/** Writes every game. The options apply to the open one, and the others stay as they were. */
export function* writingCollection(collection: Collection, options?: SgfOptions): Work<string> {
  const { roots, index, record, unread } = collection;
  let text = '';
  for (const [each, root] of roots.entries()) {
    // The file may have been read from another encoding.
    const properties = new Map(root.properties);
    if (properties.has('CA')) properties.set('CA', ['UTF-8']);
    text += yield* each === index
      ? writingSgf(record, options)
      : writingTree(copyOf(root, { properties }));
  }
  return text + (unread?.text ?? '');
}

/** The collection in which a game is the main line, and the index of the stop at which it stands. */
export function* recording({
  game,
  origin,
}: PlayedGame): Work<{ collection: Collection; last: number }> {
  if (!origin) return { collection: yield* readingCollection(game), last: game.moves.length };
  const { collection, stop } = origin;
  const { root, path } = withLine(
    collection.record.root,
    stop,
    game.moves.slice(stop.game.moves.length),
  );
  const record = yield* readingRecord(
    { root: promoted(root, path) },
    { scoring: game.rules.scoring },
  );
  const last = lineOf(record).stops.findIndex((each) => each.path.length === path.length);
  return { collection: { ...collection, record }, last };
}

export function* writingPlayed(played: PlayedGame, options?: SgfOptions): Work<string> {
  return yield* writingCollection((yield* recording(played)).collection, options);
}
