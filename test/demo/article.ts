/** The demo's article: its words, and its figures as the engine reads them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Game } from '../../src/engine/index.js';
import { playOn } from '../../src/engine/play-on.js';
import { parseSgf } from '../../src/sgf/index.js';

const FOLDER = 'demo/pages';

export const SOURCE = readFileSync(join(FOLDER, 'learn.md'), 'utf8');

/** On one line, with a link's text in place of the link. */
export const WORDS = SOURCE.replace(/\[([^\]]+)\]\([^)]+\)/g, '$1').replace(/\s+/g, ' ');

function figureOf(info, block) {
  const written = [...info.matchAll(/([\w-]+)=(?:"([^"]*)"|(\S+))/g)];
  const attributes = Object.fromEntries(
    written.map(([, name, one, other]) => [name, one ?? other]),
  );
  const { src, moves, trial, players, scoring, variant } = attributes;
  const text = src ? readFileSync(join(FOLDER, src), 'utf8') : block;
  const record = src?.endsWith('.blksgf') ? parseSgf(text).game : undefined;
  const start = Game.start({
    players,
    scoring,
    variant: record?.rules.variant ?? variant,
    position: record || !text.trim() ? undefined : text,
  });
  const game = playOn(start, record?.moves ?? moves);
  const refusal = trial && game.check(trial)?.reason;
  return { ...attributes, game, refusal, tried: trial && !refusal ? game.play(trial) : undefined };
}

/** By id. `tried` is the game after a legal trial, and `refusal` the reason against another. */
export const FIGURES = Object.fromEntries(
  [...SOURCE.matchAll(/^```blokus(.*?)\n(.*?)^```/gms)]
    .map(([, info, block]) => figureOf(info, block))
    .map((figure) => [figure.id, figure]),
);
