/**
 * After a new deployment, an open page can get its missing parts only by a reload. Boards with no
 * `storage-key` keep their progress in memory, so the tab carries it across.
 */
import { unlessThrown } from '../../engine/errors.js';
import type { Host } from './host.js';

type CarriedProgress = Readonly<Record<string, unknown>>;

const KEY = 'blokus-board reload';

/** Those boards, each with a way to its progress. */
const boards = new Map<Element, () => CarriedProgress>();

/** What the page before this one handed over, by each board's place, until that board takes it. */
let carried: Record<string, CarriedProgress | undefined> | undefined;

/** A board's number on the page, which a reload does not change. Each shadow root adds a number. */
export function placeOf(element: Element): string {
  const root = element.getRootNode() as ShadowRoot;
  const number = [...root.querySelectorAll(element.localName)].indexOf(element);
  return `${root.host ? placeOf(root.host) : ''}/${number}`;
}

/** It is removed, so that a later reload begins afresh, as ever. */
function handedOver(): Record<string, CarriedProgress> {
  const text = sessionStorage.getItem(KEY);
  sessionStorage.removeItem(KEY);
  return JSON.parse(text ?? '{}');
}

/** Has a reload carry a board's progress, and returns what the last one carried for that board. */
export function carryOverReload(host: Host, progress: () => CarriedProgress): CarriedProgress {
  const { element } = host;
  host.addController({
    hostConnected: () => boards.set(element, progress),
    hostDisconnected: () => boards.delete(element),
  });
  carried ??= unlessThrown(handedOver) ?? {};
  const place = placeOf(element);
  const own = carried[place];
  delete carried[place];
  return own ?? {};
}

export function reloadKeepingProgress(): void {
  const all = { ...carried };
  for (const [element, progress] of boards) all[placeOf(element)] = progress();
  try {
    // If no board has taken anything yet, what was handed over is still there for the next page.
    if (carried) sessionStorage.setItem(KEY, JSON.stringify(all));
  } finally {
    location.reload();
  }
}
