/**
 * After a new deployment, an open page can get its missing parts only by a reload. Boards with no
 * `storage-key` keep their progress in memory, so the tab carries it across.
 */

type Carried = Record<string, unknown>;

const KEY = 'blokus-board reload';

/** What those boards have written in this page's life, by the names of the entries. */
export const unstoredProgress: Carried = {};

let carried: Carried | undefined;

/** What the page before this one handed over. A later reload begins afresh, as ever. */
export function carriedProgress(): Carried {
  if (carried) return carried;
  try {
    carried = JSON.parse(sessionStorage.getItem(KEY) ?? '{}') as Carried;
    sessionStorage.removeItem(KEY);
  } catch {
    carried = {};
  }
  return carried;
}

export function reloadKeepingProgress(): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ ...carriedProgress(), ...unstoredProgress }));
  } finally {
    location.reload();
  }
}
