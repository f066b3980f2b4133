/** What stands around a board on which every piece lies. */
import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { sentences } from '../../../draw/phrases.js';
import { outline } from '../../../draw/pieces.js';
import type { Shape } from '../../../draw/shapes.js';
import { type Color, COLORS } from '../../../engine/colors.js';
import type { Game } from '../../../engine/game.js';
import { focusTarget } from '../../shell/focus.js';
import { memo } from '../../shell/memo.js';
import type { Effort } from '../../storage/progress.js';
import type { SurfaceParts } from '../../surface/view.js';
import type { BoardOptions } from '../../ui/board.js';
import { type Actions, action, actionView } from '../../ui/controls.js';
import { share, shareableAddress } from '../../ui/share.js';
import { clockText } from '../solving/clock.js';
import type { Session } from '../solving/session.js';
import { exportAction, isExportDue } from './export.js';
import { RESULT_STRINGS } from './strings.js';
import { type ReaderRecord, totalsOf, twoUnits } from './totals.js';

/** What a series or a pack adds to the result of one of its puzzles. */
export interface EndingAdditions {
  /** What a shared result calls the puzzle. The default is the caption. */
  readonly title?: string;
  /** Names the puzzle in the shared link. */
  readonly link?: string;
  readonly isLate?: boolean;
  /** Given for today's puzzle, whose result shows the streak. */
  readonly record?: ReaderRecord;
  /** Said under the result. */
  readonly outlook?: string;
  /** Where to go next. */
  readonly onward?: Actions;
}

export function endingParts(
  session: Session,
  { title, link, isLate, record, outlook = '' }: EndingAdditions,
  board: BoardOptions,
  explain: () => void,
): Omit<SurfaceParts, 'actions'> {
  const { host, phase, surface, start, editor } = session;
  const words = host.wordsFor(RESULT_STRINGS);
  const { outcome } = session.saved;
  const isSolved = outcome?.kind === 'solved';
  const lookBack = [
    host.offers('explain') && action(words, 'explain', explain),
    host.offers('restart') &&
      action(words, 'restart', () => session.reset(), {
        label: words(isSolved ? 'restart' : 'practise'),
      }),
  ];
  const isJustSolved = phase === 'solved' && editor.live.landing.dropped;
  const cheer = isJustSolved && cheerFor(session.game, board);
  if (!isSolved) {
    const result = resultView(words(phase === 'solved' ? 'practised' : 'revealed'), outlook);
    return { headline: words('gaveUp'), result, ...cheer, tools: lookBack };
  }

  // A plain sentence, so that it spoils nothing and reads well aloud.
  const sentence = words('shareText', {
    title: title || host.settings.caption || words('puzzle'),
    time: twoUnits(outcome.seconds, 'minutes', 'seconds'),
    hints: { key: outcome.hints ? 'hints' : 'noHints', count: outcome.hints },
  });
  const text = sentences(sentence, isLate && words('wasLate'));
  const streak = record ? totalsOf(record).streak : 0;
  const shareResult = () => {
    const address = shareableAddress(link ? { blokus: link } : {});
    const lines = [text, handsAsEmoji(start), effortAsEmoji(outcome, streak), address];
    void share(surface, words('share'), lines.join('\n'));
  };
  const reminder =
    record && host.offers('statistics') && isExportDue(record, streak)
      ? html`<div class="reminder">
          <small .textContent=${words('exportReminder')}></small>
          ${actionView(exportAction(host, record))}
        </div>`
      : nothing;
  const label = words('share' in navigator ? 'shareResult' : 'share');
  return {
    headline: words(phase === 'revealed' ? 'revealed' : isLate ? 'solvedLate' : 'solved'),
    aside: clockText(outcome.seconds),
    result: resultView(text, outlook, reminder),
    ...cheer,
    tools: [
      host.offers('share') && action(words, 'share', shareResult, { label, main: true }),
      ...lookBack,
    ],
  };
}

/** It takes the focus at the end, so that one more Enter does no harm. */
const resultView = (text: string, outlook: string, reminder: unknown = nothing) =>
  html`<div class="result ending" tabindex="-1" ${focusTarget('result')}>
    <p class="share-text" .textContent=${text}></p>
    <p class="outlook" .textContent=${outlook}></p>
    ${reminder}
  </div>`;

/** A light that runs over the reader's pieces once, in the order in which they were played. */
const glintsOn = memo(({ moves }: Game): Shape[] =>
  moves.map(({ cells }) => ({ path: outline(cells, 0.07), fill: 'light', part: 'glint' })),
);

const confettiOf = new WeakMap<Game, Element>();

/** The moment is over once another view has taken the board's place, or closing that would repeat it. */
const cheerFor = (game: Game, board: BoardOptions) =>
  confettiOf.get(game)?.isConnected === false
    ? { board: { ...board, dropped: false } }
    : { overlay: confettiView(game), board: { ...board, extra: glintsOn(game) } };

function confettiView(game: Game): TemplateResult {
  const style = (index: number) =>
    `rotate:${index * 47}deg;--bb-far:${24 + ((index * 12) % 30)}cqmin;background:var(--bb-${COLORS[index % 4]})`;
  return html`<div class="confetti" ${ref((element) => element && confettiOf.set(game, element))}>
    ${Array.from({ length: 28 }, (_, index) => html`<i .style=${style(index)}></i>`)}
  </div>`;
}

const SQUARES: Record<Color, string> = { blue: '🟦', yellow: '🟨', red: '🟥', green: '🟩' };

/** More pieces than this would not fit a line of a message. */
const MAX_SQUARES = 12;

/** A square for each piece of the hands, which anyone sees before they begin. */
function handsAsEmoji({ colors, position }: Game): string {
  const hands = colors.map((color) => [SQUARES[color], position.hand(color).length] as const);
  const isShort = hands.reduce((sum, [, count]) => sum + count, 0) <= MAX_SQUARES;
  return hands
    .map(([square, count]) => (isShort || !count ? square.repeat(count) : `${square}×${count}`))
    .join('');
}

const effortAsEmoji = ({ hints, seconds }: Effort, streak: number): string =>
  [`⏱️ ${clockText(seconds)}`, `💡 ${hints}`, ...(streak > 1 ? [`🔥 ${streak}`] : [])].join('  ');
