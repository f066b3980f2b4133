import { html, type TemplateResult } from 'lit';
import { sentences } from '../../../draw/phrases.js';
import { COLORS } from '../../../engine/colors.js';
import { focusTarget } from '../../shell/focus.js';
import type { SurfaceParts } from '../../surface/view.js';
import { action } from '../../ui/controls.js';
import { clockText } from '../solving/clock.js';
import type { PuzzleMode } from '../solving/mode.js';
import type { Effort } from '../solving/progress.js';
import type { PuzzleSurround } from '../solving/view.js';
import { twoUnits } from './duration.js';
import { shareResult } from './share.js';
import { ENDING_STRINGS, type EndingWords } from './strings.js';

export { ENDING_STYLES } from './styles.js';

/** A plain sentence, so that it spoils nothing and reads well aloud. */
const resultText = (words: EndingWords, title: string, { hints, seconds }: Effort): string =>
  words('shareText', {
    title,
    time: twoUnits(words, seconds, 'minutes', 'seconds'),
    hints: words(hints ? 'hints' : 'noHints', { count: hints }),
  });

/** What stands around a board on which every piece lies. */
export function endingParts(mode: PuzzleMode, surround: PuzzleSurround): SurfaceParts {
  const { host, phase } = mode;
  const words = host.wordsFor(ENDING_STRINGS);
  const { outcome } = mode.ledger;
  const isSolved = outcome?.kind === 'solved';
  const outlook = surround.outlook?.() ?? '';
  const idle = { text: surround.note?.() ?? '' };
  const onward = [...(surround.actions ?? []), ...(surround.onward?.() ?? [])];
  const lookBack = [
    host.offers('explain') &&
      action(words, 'explain', () => mode.ask((tutor) => tutor.walkThrough.open())),
    host.offers('restart') &&
      action(words, 'restart', () => mode.reset(), {
        label: words(isSolved ? 'restart' : 'practise'),
      }),
  ];
  const overlay =
    phase === 'solved' && mode.editor.live.landing.dropped ? confettiView() : undefined;
  if (!isSolved) {
    const result = resultView(words(phase === 'solved' ? 'practised' : 'revealed'), outlook);
    return { headline: words('gaveUp'), idle, result, overlay, tools: lookBack, actions: onward };
  }

  const sharing = surround.sharing?.() ?? { title: host.settings.caption || words('puzzle') };
  const text = sentences(
    resultText(words, sharing.title, outcome),
    sharing.isLate && words('wasLate'),
  );
  const shareIt = () => shareResult(mode, text, outcome, sharing);
  const label = words('share' in navigator ? 'shareResult' : 'share');
  return {
    headline: words(phase === 'revealed' ? 'revealed' : sharing.isLate ? 'solvedLate' : 'solved'),
    aside: clockText(outcome.seconds),
    idle,
    result: resultView(text, outlook),
    overlay,
    tools: [
      host.offers('share') && action(words, 'share', shareIt, { label, main: true }),
      ...lookBack,
    ],
    actions: onward,
  };
}

/** It takes the focus at the end, so that one more Enter does no harm. */
const resultView = (text: string, outlook: string) =>
  html`<div class="result ending" tabindex="-1" ${focusTarget('result')}>
    <p class="share-text" .textContent=${text}></p>
    <p class="outlook" .textContent=${outlook}></p>
  </div>`;

function confettiView(): TemplateResult {
  const style = (index: number) =>
    `rotate:${index * 47}deg;--bb-far:${24 + ((index * 12) % 30)}cqmin;background:var(--bb-${COLORS[index % 4]})`;
  return html`<div class="confetti">
    ${Array.from({ length: 28 }, (_, index) => html`<i .style=${style(index)}></i>`)}
  </div>`;
}
