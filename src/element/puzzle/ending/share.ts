import type { Color } from '../../../engine/colors.js';
import { share, shareableAddress } from '../../ui/share.js';
import { clockText } from '../solving/clock.js';
import type { PuzzleMode } from '../solving/mode.js';
import type { Effort } from '../solving/progress.js';
import type { Sharing } from '../solving/view.js';
import { ENDING_STRINGS } from './strings.js';

const SQUARES: Record<Color, string> = { blue: '🟦', yellow: '🟨', red: '🟥', green: '🟩' };

/** More pieces than this would not fit a line of a message. */
const MAX_SQUARES = 12;

/** A square for each piece of the hands, which anyone sees before they begin. */
function emojiLines({ start }: PuzzleMode, { hints, seconds }: Effort, streak = 0): string[] {
  const hands = start.colors.map(
    (color) => [SQUARES[color], start.position.hand(color).length] as const,
  );
  const isShort = hands.reduce((sum, [, count]) => sum + count, 0) <= MAX_SQUARES;
  const squares = hands.map(([square, count]) =>
    isShort || !count ? square.repeat(count) : `${square}×${count}`,
  );
  const figures = [
    `⏱️ ${clockText(seconds)}`,
    `💡 ${hints}`,
    ...(streak > 1 ? [`🔥 ${streak}`] : []),
  ];
  return [squares.join(''), figures.join('  ')];
}

export function shareResult(
  mode: PuzzleMode,
  sentence: string,
  effort: Effort,
  { query, streak }: Sharing,
): void {
  const lines = [sentence, ...emojiLines(mode, effort, streak?.()), shareableAddress(query)];
  void share(mode.surface, mode.host.wordsFor(ENDING_STRINGS)('share'), lines.join('\n'));
}
