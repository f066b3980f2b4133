/** An Atom feed of the puzzles that are out, each with its picture and the answer to the one before. */
import { describeFigure } from '../draw/alt-text.js';
import type { Figure } from '../draw/figure.js';
import { figureSvg } from '../draw/figure-svg.js';
import { escaped, startTag, tag } from '../draw/svg-markup.js';
import { atOnce } from '../engine/slices.js';
import type { PackBoard } from '../markup/puzzle.js';
import type { Settings } from '../markup/settings.js';
import { addDays } from '../puzzle/dates.js';
import { linkTextOf } from '../puzzle/pack.js';
import { dailyLinkText, daysPerPuzzle, kindOn, puzzleDateOn } from '../puzzle/schedule.js';
import { answerSteps, dailyOn, puzzleFigure, solutionOf, type Solvable } from './puzzles.js';
import { dailyTitle, longDate, type Wording } from './words.js';

interface FeedPuzzle extends Solvable {
  readonly date: string;
  readonly title: string;
  readonly text: string;
  /** The value of `blokus` in a link that opens it. */
  readonly link: string;
  /** The same, but it never changes, even if the writer mends the puzzle. */
  readonly id: string;
}

export interface FeedOptions extends Wording {
  /** The page that has the board. */
  readonly page: URL;
  /** The feed's own address. */
  readonly self?: URL;
  readonly title?: string;
  readonly author?: string;
  readonly today: string;
  readonly count: number;
  /** Keeps an SVG document as an image, and gives its URL. */
  imageOf(svg: string): string;
  onProgress(done: number, total: number): void;
}

/** The newest first, and one more than the feed has, for its answer. */
function dailyPuzzles(settings: Settings, options: FeedOptions): FeedPuzzle[] {
  const { difficulty, series, startDate, kind } = settings;
  const newest = puzzleDateOn(options.today, settings);
  const dates = Array.from({ length: options.count + 1 }, (_, age) =>
    addDays(newest, -age * daysPerPuzzle(settings)),
  ).filter((date) => date >= startDate);
  return dates.map((date, index) => {
    options.onProgress(index, dates.length);
    const link = dailyLinkText({ date, difficulty, kind: kindOn(date, kind, settings) }, series);
    const title = dailyTitle(options, settings, date);
    return { ...atOnce(dailyOn(date, settings)), date, title, text: '', link, id: link };
  });
}

function packPuzzles({ puzzles }: PackBoard, options: FeedOptions): FeedPuzzle[] {
  const dated = puzzles.flatMap(({ date, ...puzzle }) => (date ? { ...puzzle, date } : []));
  if (!dated.length) throw new RangeError('A feed needs puzzles that have a "date:".');
  return dated
    .filter(({ date }) => date <= options.today)
    .sort((one, other) => other.date.localeCompare(one.date))
    .slice(0, options.count + 1)
    .map((puzzle) => ({
      ...puzzle,
      title: puzzle.title || longDate(puzzle.date, options),
      link: linkTextOf(puzzle),
      id: puzzle.date,
    }));
}

function linkTo(page: URL, text: string): string {
  const url = new URL(page);
  url.searchParams.set('blokus', text);
  return url.href;
}

/** The day's start where the feed is made, so that no entry is dated in the future. */
const startOf = (date: string): string =>
  new Date(`${date}T00:00`).toISOString().replace('.000', '');

const element = (name: string, text: string): string => tag(name, {}, escaped(text));

const WIDTH = 360;

function picture(figure: Figure, options: FeedOptions): string {
  const { words, lang } = options;
  const look = { words, lang, theme: 'light', coordinates: true, caption: '', names: [] } as const;
  // Twice the width, for screens with two dots to the pixel.
  const src = options.imageOf(figureSvg(figure, { ...look, width: 2 * WIDTH }));
  return startTag('img', { src, alt: describeFigure(words, figure), width: WIDTH });
}

function answerTo(puzzle: FeedPuzzle, options: FeedOptions): string {
  const solution = atOnce(solutionOf(puzzle, `The puzzle of ${puzzle.date}`));
  const [figure] = answerSteps(puzzle.start, solution).slice(-1);
  return (
    element('h3', options.words('lastAnswer', { title: puzzle.title })) +
    tag('p', {}, picture(figure, options))
  );
}

function entryOf(puzzle: FeedPuzzle, before: FeedPuzzle | undefined, options: FeedOptions): string {
  const { words, page } = options;
  const href = linkTo(page, puzzle.link);
  const task = puzzle.text || words('placeAll');
  const content = [
    element('p', task),
    tag('p', {}, tag('a', { href }, picture(puzzleFigure(puzzle.start), options))),
    tag('p', {}, tag('a', { href }, escaped(words('solveIt')))),
    before ? answerTo(before, options) : '',
  ];
  return tag(
    'entry',
    {},
    element('title', puzzle.title),
    element('id', linkTo(page, puzzle.id)),
    tag('link', { rel: 'alternate', type: 'text/html', href }),
    element('published', startOf(puzzle.date)),
    element('updated', startOf(puzzle.date)),
    element('summary', task),
    tag('content', { type: 'html' }, escaped(content.join(''))),
  );
}

/** Of a pack, or else of the generated puzzles that the settings name. */
export function feedOf(
  settings: Settings,
  pack: PackBoard | undefined,
  options: FeedOptions,
): string {
  const { page, self, words, lang, count } = options;
  const puzzles = pack ? packPuzzles(pack, options) : dailyPuzzles(settings, options);
  const entries = puzzles.slice(0, count).map((puzzle, index, { length }) => {
    options.onProgress(index, length);
    return entryOf(puzzle, puzzles[index + 1], options);
  });
  const head = [
    element('title', options.title || pack?.title || settings.caption || words('puzzles')),
    element('id', (self ?? page).href),
    tag('link', { rel: 'alternate', type: 'text/html', href: page.href }),
    self ? tag('link', { rel: 'self', type: 'application/atom+xml', href: self.href }) : '',
    element('updated', startOf(puzzles.at(0)?.date ?? options.today)),
    tag('author', {}, element('name', options.author || page.hostname)),
  ];
  const body = ['', ...head.filter(Boolean), ...entries, ''].join('\n');
  const feed = tag('feed', { xmlns: 'http://www.w3.org/2005/Atom', 'xml:lang': lang }, body);
  return `<?xml version="1.0" encoding="utf-8"?>\n${feed}\n`;
}
