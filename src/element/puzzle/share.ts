import type { Translate } from '../../draw/phrases.js';
import type { Surface } from '../surface/surface.js';
import type { Effort } from './progress.js';
import type { PUZZLE_STRINGS } from './strings.js';

type Words = Translate<keyof typeof PUZZLE_STRINGS>;

/** Plain sentences, so that it spoils nothing and reads well aloud. */
export function shareText(
  words: Words,
  title: string,
  { hints, seconds: elapsed }: Effort,
): string {
  const [minutes, seconds] = [Math.floor(elapsed / 60), Math.floor(elapsed % 60)];
  const time = [
    minutes && words('minutes', { count: minutes }),
    (seconds || !minutes) && words('seconds', { count: seconds }),
  ];
  return words('shareText', {
    title,
    time: time.filter((part) => typeof part === 'string'),
    hints: words(hints ? 'hints' : 'noHints', { count: hints }),
  });
}

export async function share(surface: Surface, words: Words, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(`${text}\n${location.href}`);
    surface.say(words('copied'), 'good');
  } catch {
    surface.say(words('notCopied'));
  }
}
