/**
 * Other people's pages and servers.
 *
 *   board.src = respond('B..', { delay: 300 });            also { status: 404 }, { type: 'html' }
 *   const frame = await openPage(`<script src="${BUNDLE}"></script><blokus-board></blokus-board>`, {
 *     headers: { 'Content-Security-Policy': "default-src 'self'" },
 *   });
 *   `<script src="${OTHER_ORIGIN}${BUNDLE}">`, `<script src="${respond(code, { type: 'js' })}">`
 *
 * A response travels in its URL, so keep it under about 8 kB. Frames are removed after each test.
 */
export const BUNDLE = '/dist/blokus-board.js';
export const SPLIT = '/dist/split/blokus-board.js';
export const LOADER = '/dist/split/loader.js';
export const SPANISH = '/dist/locales/es.js';
/** The same server under another name. */
export const OTHER_ORIGIN = `http://localhost:${location.port}`;

/** A URL that gives this response. */
export function respond(body: string, { origin = location.origin, ...options } = {}) {
  const response = { body, status: 200, type: 'text', delay: 0, ...options };
  const query = new URLSearchParams({ with: JSON.stringify(response) });
  return `${origin}/respond?${query}`;
}

const frames: HTMLIFrameElement[] = [];

/** A loaded frame that covers the viewport, so that its coordinates are those of input.ts. */
export async function openPage(html: string, { sandbox = undefined, ...options } = {}) {
  const frame = document.createElement('iframe');
  if (sandbox !== undefined) frame.setAttribute('sandbox', sandbox);
  frame.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%; border: 0';
  frame.src = respond(`<!doctype html>${html}`, { type: 'html', ...options });
  frames.push(frame);
  document.body.append(frame);
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  return frame;
}

/** The URLs of the built files that a page has fetched as scripts. */
export const scriptsOf = (page) =>
  page.performance
    .getEntriesByType('resource')
    .filter(({ name, initiatorType }) => name.includes('/dist/') && initiatorType !== 'fetch')
    .map(({ name }) => name);

afterEach(() => frames.splice(0).forEach((frame) => frame.remove()));
