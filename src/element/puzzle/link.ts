/** A shared link names a puzzle in the page's query, as `blokus=` and fields with `_` between. */
import { type Difficulty, DIFFICULTIES, type Kind, KINDS } from '../../puzzle/kinds.js';
import type { Host } from '../shell/host.js';
import { withoutParameters } from '../ui/address.js';

export const linkFields = (): string[] =>
  (new URLSearchParams(location.search).get('blokus') ?? '').split('_');

/** A board with no rival on its page also takes a link that its writer's edits have outdated. */
export const isOnlyPuzzle = ({ element }: Host): boolean =>
  // Frameworks set properties, which leave no attribute for a selector to find.
  [...element.ownerDocument.querySelectorAll(element.localName)].filter(
    (board) => 'mode' in board && board.mode === 'puzzle',
  ).length < 2;

/** A link's difficulty and kind, if it is meant for this board, which would have made `ownKind`. */
export function linkedGrade(
  host: Host,
  [, difficultyName, kindName]: readonly string[],
  ownKind: Kind,
): { difficulty: Difficulty; kind: Kind } | undefined {
  const difficulty = DIFFICULTIES.find((each) => each === difficultyName);
  const kind = KINDS.find((each) => each === kindName);
  const isOffered = host.offers('difficulty') || difficulty === host.settings.difficulty;
  if (!difficulty || !kind || !isOffered) return undefined;
  return kind === ownKind || isOnlyPuzzle(host) ? { difficulty, kind } : undefined;
}

/** Takes the link out of the address, so that it does not lead back at every later visit. */
export function dropLink(): void {
  const url = withoutParameters(location.href, (name) => name === 'blokus');
  history.replaceState(history.state, '', url);
}

/** Scrolls a board that a link has opened into view as soon as it is drawn, and then calls `then`. */
export function revealLinked(host: Host, then?: () => void): void {
  const once = {
    hostUpdated() {
      host.removeController(once);
      host.element.scrollIntoView({ block: 'nearest' });
      then?.();
    },
  };
  host.addController(once);
}
