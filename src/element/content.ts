import { quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import { splitMoves } from '../engine/move.js';
import { parsePosition } from '../engine/parse-position.js';
import { playOn } from '../engine/play-on.js';
import type { Position } from '../engine/position.js';
import { readRules } from '../engine/rules.js';
import { type GameRecord, isSgf, MAX_RECORD_LENGTH, readRecord } from '../sgf/record.js';
import type { Settings } from './settings.js';

/** The text of the child `<pre>`. Some editors write its line breaks as `<br>`. */
export function textOfPre(element: Element): string {
  const textOf = (node: Node): string =>
    node.nodeName === 'BR'
      ? '\n'
      : node instanceof Text
        ? node.data
        : [...node.childNodes].map(textOf).join('');
  const pre = element.querySelector('pre');
  return pre ? textOf(pre) : '';
}

/** Whether the parser may still be inside the element, so that its `<pre>` may be incomplete. */
export function isBeingParsed(element: Element): boolean {
  let node: Node | null = element;
  while (node && !node.nextSibling) node = node.parentNode;
  return !node && document.readyState === 'loading';
}

export async function fetchText(url: string, signal: AbortSignal): Promise<string> {
  const refuse = (cause: string): never => {
    throw new Error(`${quote(url)} could not be loaded: ${cause}.`);
  };
  const response = await fetch(url, { signal }).catch(() =>
    refuse('the network failed, or its server does not allow this page to read it'),
  );
  if (!response.ok) refuse(`the server answered ${response.status}`);
  if (Number(response.headers.get('content-length')) > MAX_RECORD_LENGTH) refuse('it is over 5 MB');
  const text = await response.text();
  if (/^\s*<[!?a-z]/i.test(text)) refuse('it is a web page, not a position or a record');
  return text.trim() ? text : refuse('it is empty');
}

/** What the author's text holds, before `moves` are played on it. */
export interface Content {
  readonly game: Game;
  /** As written: a game's own position has its turn moved on past colours that must pass. */
  readonly position: Position;
  readonly record?: GameRecord;
}

/** Reads position text or a record. A record brings its own rules, but the scoring may be set. */
export function readContent(text: string, settings: Settings): Content {
  if (!isSgf(text)) {
    const position = text.trim() ? parsePosition(text) : undefined;
    const game = Game.start({ ...readRules(settings), position });
    return { game, position: position ?? game.position };
  }
  const { scoring } = settings;
  const record = readRecord(text, scoring === 'basic' ? {} : { scoring });
  return { game: record.game, position: record.game.position, record };
}

/** Like `readContent`, for the modes that cannot use a record with an illegal move. */
export function readWholeContent(text: string, settings: Settings): Content {
  const content = readContent(text, settings);
  if (content.record?.error) throw new Error(content.record.error);
  return content;
}

export const withMoves = (game: Game, moves: string, anyOrder?: boolean): Game =>
  playOn(game, splitMoves(moves), anyOrder);
