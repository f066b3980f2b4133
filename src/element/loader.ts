/**
 * dist/split/loader.js, which fetches the element when a board needs it. Until then it is all the
 * script that a page loads, so it imports nothing at once. It only guesses what a board will need:
 * the element fetches whatever is missing.
 */

type Imports = Readonly<Partial<Record<string, () => Promise<unknown>>>>;

const MODES: Imports = {
  play: () => import('./play/index.js'),
  puzzle: () => import('./puzzle/index.js'),
  daily: () => import('./puzzle/daily/index.js'),
  diagram: () => import('./diagram/index.js'),
  replay: () => import('./replay/index.js'),
  lesson: () => import('./lesson/index.js'),
};

const LANGUAGES: Imports = {
  es: () => import('./locales/es.js'),
  fr: () => import('./locales/fr.js'),
  de: () => import('./locales/de.js'),
  pt: () => import('./locales/pt.js'),
  ru: () => import('./locales/ru.js'),
  ja: () => import('./locales/ja.js'),
  zh: () => import('./locales/zh.js'),
};

/**
 * In the package's own build, a mode brings the whole element with it. In another bundler's, it could
 * define an element that does not know the other modes.
 */
const isOwnBuild = (import.meta as { isOwnBuild?: true }).isOwnBuild;

/** Any of these makes a diagram do more than its picture can. */
const INTERACTIVE = ['live', 'done', 'autoplay', 'loop', 'controls'];

const settingOf = (board: Element, name: string): string | undefined =>
  (board.getAttribute(`data-${name}`) ?? board.getAttribute(name))?.trim().toLowerCase();

function modeOf(board: Element): string {
  const puzzle = settingOf(board, 'puzzle');
  if (puzzle) return puzzle === 'daily' ? 'daily' : 'puzzle';
  return settingOf(board, 'mode') || 'play';
}

const isSet = (board: Element, name: string): boolean =>
  !['false', 'none', undefined].includes(settingOf(board, name));

const isOnlyPicture = (board: Element): boolean =>
  modeOf(board) === 'diagram' &&
  !!board.querySelector('[slot=picture]') &&
  !INTERACTIVE.some((name) => isSet(board, name));

const allBoards = (): Element[] => [...document.querySelectorAll('blokus-board')];

/** The puzzle mode brings the generator of the default kind with it. */
const needsGenerators = (board: Element): boolean =>
  !!settingOf(board, 'puzzle') && (settingOf(board, 'kind') || 'chain') !== 'chain';

const languageOf = (board: Element): string =>
  board.closest('[lang]')?.getAttribute('lang')?.trim().toLowerCase().split(/[-_]/)[0] ?? '';

/** Asks for everything in one round trip. After a failure, the next occasion tries again. */
async function load(board: Element): Promise<void> {
  await Promise.allSettled([
    ...allBoards().map((each) => LANGUAGES[languageOf(each)]?.()),
    (isOwnBuild && MODES[modeOf(board)]?.()) || import('./split.js'),
    needsGenerators(board) && import('../puzzle/generate.js'),
    (isSet(board, 'live') || isSet(board, 'done')) && import('./diagram/live.js'),
    isSet(board, 'autoplay') && modeOf(board) === 'diagram' && import('./diagram/player.js'),
  ]);
}

const isLoaded = (): boolean => !!customElements.get('blokus-board');

/** Whether a board is wanted at once. The observer would answer only after the next frame. */
function isAwaited(board: Element): boolean {
  // A shared puzzle or a friend's game may be far down the page.
  if (/[?&#]blokus/.test(location.search + location.hash)) return true;
  if (isLoaded()) return false;
  const { top, bottom } = board.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

async function drawn(board: Element): Promise<void> {
  await load(board);
  await (board as HTMLElementTagNameMap['blokus-board']).updateComplete;
}

/** A link in the text, such as `#opening?step=3`, is followed again once its board can hear it. */
function followLink(event: MouseEvent): void {
  const link = (event.target as Element).closest?.<HTMLElement>('a[href^="#"], [data-blokus]');
  const target = link?.dataset.blokus ?? link?.getAttribute('href') ?? '';
  const id = /^#?([^?]+)\?/.exec(target)?.[1];
  const board = allBoards().find((each) => id === each.id || id === encodeURI(each.id));
  if (!board || isLoaded()) return;
  event.preventDefault();
  event.stopPropagation();
  void drawn(board).then(() => isLoaded() && link?.click());
}

const loadForPrinting = () =>
  Promise.all(allBoards().flatMap((board) => (isOnlyPicture(board) ? [] : drawn(board))));

/** Printing does not wait for a script, so its shortcut is held back until the boards are drawn. */
function holdPrinting(event: KeyboardEvent): void {
  const isShortcut = (event.ctrlKey || event.metaKey) && event.key === 'p';
  const haveAllPictures = () => allBoards().every((each) => each.querySelector('[slot=picture]'));
  if (!isShortcut || event.defaultPrevented || isLoaded() || haveAllPictures()) return;
  event.preventDefault();
  void loadForPrinting().then(() => print());
}

function start(): void {
  // WebKit does not notice an empty inline element coming into view.
  const room = new CSSStyleSheet();
  room.replaceSync(':where(blokus-board:not(:defined,[hidden])){display:block;min-height:1px}');
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, room];

  const nearScreen = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries)
        if (isIntersecting && !isOnlyPicture(target)) void load(target);
    },
    // A screen ahead. In a frame, the margin counts only if the root is named.
    { root: document, rootMargin: '100%' },
  );

  let watched = new Set<Element>();
  const watch = (): void => {
    const boards = allBoards();
    for (const board of watched) if (!board.isConnected) nearScreen.unobserve(board);
    for (const board of boards.filter((each) => !watched.has(each))) {
      if (!isOnlyPicture(board) && isAwaited(board)) void load(board);
      nearScreen.observe(board);
    }
    watched = new Set(boards);
  };
  const watchAfresh = (): void => {
    nearScreen.disconnect();
    watched.clear();
    watch();
  };

  new MutationObserver(watch).observe(document, { childList: true, subtree: true });
  new MutationObserver(watchAfresh).observe(document, { attributeFilter: ['lang'], subtree: true });
  addEventListener('hashchange', watchAfresh);
  addEventListener('online', watchAfresh);
  addEventListener('beforeprint', loadForPrinting);
  addEventListener('keydown', holdPrinting);
  addEventListener('click', followLink, { capture: true });
  watch();
}

// A server has no boards to watch.
if (typeof document !== 'undefined') start();
