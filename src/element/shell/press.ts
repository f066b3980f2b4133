/**
 * Lets a script press any control of any mode. Only a mode's view knows which controls there are at
 * this moment, so the view is built once more, is not drawn, and lists them as it goes.
 */

interface Control {
  readonly name: string;
  readonly run: () => void;
  readonly disabled?: boolean;
  readonly key?: string;
}

/** Set while a view is being built for its controls alone. */
let listed: Control[] | undefined;

/** While this is so, a view includes its closed menu and what the `controls` attribute leaves out. */
export const isListingControls = (): boolean => !!listed;

export function listControl(control: Control): void {
  listed?.push(control);
}

function controlsOf(view: () => unknown): Control[] {
  const controls: Control[] = (listed = []);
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
  const isAnswer = (each: Control) => each.key === 'confirm' && each.name === control?.name;
  controlsOf(view).find(isAnswer)?.run();
  return !!control;
}
