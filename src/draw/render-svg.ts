import { adoptGame, isGame } from '../engine/adopt.js';
import { type Color, COLORS } from '../engine/colors.js';
import { oneOf, quote } from '../engine/errors.js';
import { Game, historyOf } from '../engine/game.js';
import { kindOfText } from '../engine/kind-of-text.js';
import { type Move, type MoveList, withColor } from '../engine/move.js';
import { toPosition } from '../engine/parse-position.js';
import { playOn } from '../engine/play-on.js';
import type { Position } from '../engine/position.js';
import { readRules, type Rules } from '../engine/rules.js';
import { FIGURES } from '../locales/all.js';
import { findLanguage, type Phrase } from '../locales/registry.js';
import { type AnnotationText, parseAnnotations, turnShown } from './annotations.js';
import { figureOf } from './figure.js';
import { figureSvg, type Look } from './figure-svg.js';
import { STATIC_PHRASES } from './panels.js';
import { translator } from './phrases.js';

export interface SvgOptions extends Omit<AnnotationText, 'trial'>, Partial<Rules> {
  /** Played on from the position. */
  readonly moves?: MoveList;
  /** A move to show with its verdict. */
  readonly trial?: Move | string;
  readonly caption?: string;
  /** The players' names in `show: 'scores'`, as an array or separated by commas. */
  readonly names?: readonly string[] | string;
  /** On unless `false`. */
  readonly coordinates?: boolean;
  /** The colour whose start is turned to the bottom left. */
  readonly orientation?: Color;
  readonly theme?: 'light' | 'dark';
  /** In pixels. The default is 32 a square, and at least 320. */
  readonly width?: number;
  /** The language of the figure's own words, and of `strings`. */
  readonly lang?: string;
  /** Replaces strings of the figure and its text alternative. */
  readonly strings?: Partial<Record<keyof typeof STATIC_PHRASES, Phrase>>;
}

/**
 * Draws a position or a game as a complete SVG document. Empty text is the empty board.
 * It uses no style sheet, script or id, so it survives feed readers and can be inlined many times.
 */
export function renderSvg(source: Game | Position | string, options?: SvgOptions): string {
  const given = withoutUnset(options ?? {});
  const { start, written } = startOf(source, given);
  const game = playOn(start, given.moves ?? '', true);
  const trial = typeof given.trial === 'object' ? withColor(given.trial) : given.trial;
  const annotations = parseAnnotations({ ...given, trial }, game.position);
  return figureSvg(figureOf(game, annotations, turnShown(game, written)), readLook(given));
}

/** An option that is null counts as not given. */
const withoutUnset = (options: SvgOptions): SvgOptions =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value != null));

function startOf(source: Game | Position | string, options: SvgOptions) {
  if (!isGame(source)) {
    if (typeof source === 'string' ? kindOfText(source) === 'record' : 'root' in Object(source)) {
      throw new TypeError('This is a record. Draw its game, as in renderSvg(parseSgf(text).game).');
    }
    const position = typeof source === 'string' && !source.trim() ? undefined : toPosition(source);
    const start = Game.start({ ...readRules(options), position });
    return { start, written: position ?? start.position };
  }
  // A game brings its rules and its history. Only the scoring can differ without changing that.
  const game = adoptGame(source);
  const rules = readRules({ ...game.rules, scoring: options.scoring ?? game.rules.scoring });
  if (rules.scoring === game.rules.scoring) return { start: game, written: game.position };
  const [{ position }] = historyOf(game);
  return { start: playOn(Game.start({ ...rules, position }), game.moves, true), written: position };
}

const MAX_TEXT_LENGTH = 10_000;
const MAX_WIDTH = 100_000;

/** Throws a `RangeError` that names the option at fault. */
export function readLook(options: SvgOptions): Look {
  const { lang = 'en', width, names = [] } = options;
  for (const name of ['caption', 'names'] as const) {
    if (String(options[name]).length > MAX_TEXT_LENGTH) {
      throw new RangeError(`${name} has over ${MAX_TEXT_LENGTH} characters.`);
    }
  }
  if (width !== undefined && !(width >= 1 && width <= MAX_WIDTH)) {
    throw new RangeError(`width cannot be ${quote(width)}. Use 1 to ${MAX_WIDTH} pixels.`);
  }
  try {
    Intl.getCanonicalLocales(lang);
  } catch {
    throw new RangeError(`lang cannot be ${quote(lang)}. Use a language tag, as in en-GB.`);
  }
  const language = findLanguage(lang, [FIGURES], options.strings);
  return {
    words: translator(STATIC_PHRASES, language.lang, language.tables),
    lang,
    theme: oneOf('theme', ['light', 'dark'] as const, options.theme),
    orientation: options.orientation
      ? oneOf('orientation', COLORS, options.orientation)
      : undefined,
    coordinates: options.coordinates !== false,
    caption: String(options.caption ?? ''),
    names: (typeof names === 'string' ? names.split(',') : names).map((name) =>
      String(name ?? '').trim(),
    ),
    width,
  };
}
