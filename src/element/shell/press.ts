/**
 * Lets a script press any control of any mode. Only a mode's view knows which controls there are at
 * this moment, so the view is built once more, is not drawn, and lists them as it goes.
 */

/** Something that the reader can do with a button. */
export interface Action {
  /** Picks its icon, and is its class. */
  readonly name: string;
  readonly label: string;
  readonly run: () => void;
  readonly disabled?: boolean;
  /** For a switch. */
  readonly pressed?: boolean;
  /** Whether it is the likely next thing to do. */
  readonly main?: boolean;
  /** Tells it from a button of the same name that took its place, so a double tap hits only one. */
  readonly key?: string;
}

/** Set while a view is being built for its controls alone. */
let listed: Action[] | undefined;

/** While this is so, a view includes its closed menu and what the `controls` attribute leaves out. */
export const isListingControls = (): boolean => !!listed;

export function listControl(control: Action): void {
  listed?.push(control);
}

function controlsOf(view: () => unknown): Action[] {
  const controls: Action[] = (listed = []);
  try {
    view();
  } finally {
    listed = undefined;
  }
  return controls.filter(({ disabled }) => !disabled);
}

const plain = (name: string) => name.toLowerCase().replace(/[\s_-]/g, '');

/** The `controls` attribute has one word for the button that begins again, whatever its label. */
const RESTARTS = ['restart', 'newgame', 'reset', 'tryagain'];

/** Returns whether the view has such a control, and it could be pressed. It asks no question. */
export function pressControl(view: () => unknown, name: string): boolean {
  const names = plain(name) === 'restart' ? RESTARTS : [plain(name)];
  const control = controlsOf(view).find((each) => names.includes(plain(each.name)));
  control?.run();
  const isAnswer = (each: Action) => each.key === 'confirm' && each.name === control?.name;
  controlsOf(view).find(isAnswer)?.run();
  return !!control;
}
