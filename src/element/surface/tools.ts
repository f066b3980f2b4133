import { sentences } from '../../draw/phrases.js';
import type { Game } from '../../engine/game.js';
import { Part } from '../shell/part.js';
import { type Action, action } from '../ui/controls.js';
import { handleKeys } from '../ui/keys.js';
import { flipped, type Held, turned, turnedBack } from './held.js';
import type { Surface } from './surface.js';

export const BY_EAR = new Part(() => import('./by-ear.js'));

/** What the keys can ask of a mode. */
export interface KeyAnswers {
  /** The score, or how the reader's task stands. */
  readonly standing: () => string;
  /** The game whose last move is told, if it is not the figure's. */
  readonly played?: Game;
}

function reorient(surface: Surface, change: (held: Held) => Held): void {
  surface.holder.reorient(change);
  surface.sayWhere();
}

function nextFit(surface: Surface, direction: 1 | -1): void {
  const { holder, words } = surface;
  const number = holder.nextFit(direction);
  if (number && !holder.cells) return;
  const count = holder.fits.length;
  surface.say(number ? words('fitNumber', { number, count }) : words('fitsNowhere'));
  surface.sayWhere();
}

/** The buttons that work on the held piece. */
export function toolsOf(surface: Surface): Action[] {
  const { holder, words } = surface;
  const disabled = !holder.held;
  const mayPlace = !!holder.cells && surface.scene().access === 'place';
  const { provisional, refusal } = surface.trial ?? {};
  const label = provisional?.label ?? words('place');
  // Where the piece does not fit, Place is not bright, but a press still gives the reason.
  const main = mayPlace && !refusal;
  return [
    action(words, 'turn', () => reorient(surface, turned), { disabled }),
    action(words, 'flip', () => reorient(surface, flipped), { disabled }),
    action(words, 'fit', () => nextFit(surface, 1), { disabled }),
    action(words, 'place', () => holder.confirm(), { label, disabled: !mayPlace, main }),
  ];
}

export const listOfKeys = ({ words }: Surface): string =>
  sentences(words('keys'), words('moreKeys'));

/** The elements whose reader has been told of the keys. */
const told = new WeakSet<Element>();

/** Orca does not read out a grid's description, so the way to the keys is announced, once. */
export function offerKeys({ host, words }: Surface): void {
  if (told.has(host.element)) return;
  told.add(host.element);
  host.announce(words('offerKeys'));
  // The tray's shapes come with it. A failure is shown only when a key needs the part.
  BY_EAR.load().then(
    () => host.requestUpdate(),
    () => undefined,
  );
}

/** The same by keyboard, from anywhere in the element, and the keys that ask about the game. */
export function shortcuts(surface: Surface, answers: KeyAnswers, event: KeyboardEvent): void {
  const { holder, host, sheet } = surface;
  const direction = event.shiftKey ? -1 : 1;
  const byEar = (use: (part: typeof BY_EAR.module) => void) => async () => {
    const part = await host.load(BY_EAR);
    if (host.isOpen) use(part);
    await revealCursor(surface);
  };
  const { held } = holder;
  const putBack = ({ shape }: Held) => {
    holder.putBack();
    host.focus(shape.piece);
  };
  // Letters typed into a list or a field are that control's own.
  if (event.key !== 'Escape' && (event.target as Element).matches('input, select, textarea'))
    return;
  handleKeys(event, {
    r: held && (() => reorient(surface, event.shiftKey ? turnedBack : turned)),
    f: held && (() => reorient(surface, flipped)),
    n: held && (() => nextFit(surface, direction)),
    c: !sheet.isOpen && byEar((part) => part.nextCorner(surface, direction)),
    l: byEar((part) => part.sayLastMoves(surface, answers.played)),
    b: byEar((part) => part.sayBoard(surface)),
    s: () => host.announce(answers.standing()),
    h: () => host.announce(listOfKeys(surface)),
    escape: sheet.isOpen ? () => sheet.close() : held && (() => putBack(held)),
  });
  if (event.defaultPrevented) void revealCursor(surface);
}

/** Scrolls the page as far as it takes to show the square that the keys have reached. */
export async function revealCursor({ host }: Surface): Promise<void> {
  await host.updateComplete;
  const root = host.element.shadowRoot;
  const square = root?.activeElement?.getAttribute('aria-activedescendant');
  if (square) root?.getElementById(square)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
