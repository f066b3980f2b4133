import { type Action, action } from '../ui/controls.js';
import { handleKeys } from '../ui/keys.js';
import { flipped, type Held, turned, turnedBack } from './held.js';
import type { Surface } from './surface.js';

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

/** The same by keyboard, from anywhere in the element. */
export function shortcuts(surface: Surface, event: KeyboardEvent): void {
  const { holder, host, sheet } = surface;
  const { held } = holder;
  const putBack = ({ shape }: Held) => {
    holder.putBack();
    host.focus(shape.piece);
  };
  handleKeys(event, {
    r: held && (() => reorient(surface, event.shiftKey ? turnedBack : turned)),
    f: held && (() => reorient(surface, flipped)),
    n: held && (() => nextFit(surface, event.shiftKey ? -1 : 1)),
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
