import { describeTrial } from '../../draw/describe.js';
import { shows } from '../../draw/figure.js';
import { sentences } from '../../draw/phrases.js';
import { judge, type Trial } from '../../draw/trial.js';
import { squareOf } from '../../engine/cells.js';
import { flipped, type Held, turned, turnedBack } from '../input/held.js';
import { handleKeys } from '../input/keys.js';
import type { Table } from '../modes/table.js';
import type { Action } from './controls.js';

/** The verdict on the held piece, if it lies on the board. */
export function heldTrial({ game, color, holder: { cells }, figure }: Table): Trial | undefined {
  return cells && judge(game, color, cells, shows(figure.overlays, 'gains'));
}

/** Tells a screen reader what a sighted reader sees in the preview. */
export function sayWhere(table: Table): void {
  const trial = heldTrial(table);
  const { host } = table;
  if (trial)
    host.announce(
      sentences(`${trial.cells.map(squareOf).join(' ')}.`, describeTrial(host.words, trial)),
    );
}

function reorient(table: Table, change: (held: Held) => Held): void {
  table.holder.reorient(change);
  sayWhere(table);
}

function nextFit(table: Table, direction: 1 | -1): void {
  const { holder, host } = table;
  const number = holder.nextFit(direction);
  if (!table.mayHover) return;
  table.say(
    number
      ? host.words('fitNumber', { number, count: holder.fits.length })
      : host.words('fitsNowhere'),
  );
  sayWhere(table);
}

/** The buttons that work on the held piece. */
export function toolsOf(table: Table): Action[] {
  const { held, cells } = table.holder;
  const disabled = !held;
  return [
    { name: 'turn', disabled, run: () => reorient(table, turned) },
    { name: 'flip', disabled, run: () => reorient(table, flipped) },
    { name: 'fit', disabled, run: () => nextFit(table, 1) },
    { name: 'place', disabled: !cells, main: !!cells, run: () => table.holder.confirm() },
  ];
}

/** The same by keyboard, from anywhere in the element. */
export function shortcuts(table: Table, event: KeyboardEvent): void {
  const { holder, host, sheet } = table;
  const { held } = holder;
  const putBack = () => {
    holder.putBack();
    host.focus(`[data-piece=${held!.shape.piece}]`);
  };
  handleKeys(event, {
    r: held && (() => reorient(table, event.shiftKey ? turnedBack : turned)),
    f: held && (() => reorient(table, flipped)),
    n: held && (() => nextFit(table, event.shiftKey ? -1 : 1)),
    escape: sheet ? () => table.open() : held && putBack,
  });
}
