import { html } from 'lit';
import type { Color } from '../../../engine/colors.js';
import { controlsView } from '../../ui/controls.js';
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

/** The fragment stays, because a page may keep the board's attributes in it. */
function linkWith(query: Record<string, string> = {}): string {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
  return url.href;
}

/** Whether the device's share sheet opened. A frame may not be allowed to use it. */
async function offeredInSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    // The reader closed it, or it is still open from their last tap.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name);
  }
}

/** Uses the share sheet, or else the clipboard, or else shows the text to be copied by hand. */
export async function share(
  mode: PuzzleMode,
  sentence: string,
  effort: Effort,
  { query, streak }: Sharing,
): Promise<void> {
  const { surface, host } = mode;
  const words = host.wordsFor(ENDING_STRINGS);
  const text = [sentence, ...emojiLines(mode, effort, streak?.()), linkWith(query)].join('\n');
  if (await offeredInSheet(text)) return;
  try {
    await navigator.clipboard.writeText(text);
    surface.say(words('copied'), 'good');
  } catch {
    surface.say(words('notCopied'));
    surface.sheet.show(
      words('share'),
      () =>
        html`<p class="share-text whole" .textContent=${text}></p>
          ${controlsView([surface.sheet.closeAction])}`,
    );
  }
}
