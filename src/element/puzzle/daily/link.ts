import { oneOf } from '../../../engine/errors.js';
import { readDate } from '../../../puzzle/daily.js';
import { DIFFICULTIES, KINDS } from '../../../puzzle/kinds.js';
import type { Host } from '../../shell/host.js';
import type { Day, Series } from './series.js';

const PARAMETER = 'blokus';

/** As `2027-01-31_hard_pair`, and then the series if it has a name. */
export const linkTextOf = ({ date, difficulty, kind }: Day, series: string): string =>
  [date, difficulty, kind, ...(series ? [series] : [])].join('_');

export const queryFor = (day: Day, series: string) => ({ [PARAMETER]: linkTextOf(day, series) });

function readLink(series: string): Day | undefined {
  const text = new URLSearchParams(location.search).get(PARAMETER) ?? '';
  const [date, difficulty, kind, ...name] = text.split('_');
  if (name.join('_') !== series) return undefined;
  try {
    return {
      date: readDate(date),
      difficulty: oneOf('difficulty', DIFFICULTIES, difficulty),
      kind: oneOf('kind', KINDS, kind),
    };
  } catch {
    return undefined;
  }
}

/** The puzzle that the page's address names, if it is meant for this board. It may not be out yet. */
export function linkedDay(host: Host, series: Series): Day | undefined {
  const linked = readLink(series.name);
  if (!linked) return undefined;
  const { element, settings } = host;
  const own = series.puzzleOn(
    linked.date,
    host.offers('difficulty') ? linked.difficulty : settings.difficulty,
  );
  // A board that is alone on its page also shows a kind that its writer has since dropped.
  const isAlone = element.ownerDocument.querySelectorAll(`${element.localName}[puzzle]`).length < 2;
  const isMeant = own.difficulty === linked.difficulty && (isAlone || own.kind === linked.kind);
  return isMeant ? { ...linked, date: own.date } : undefined;
}
