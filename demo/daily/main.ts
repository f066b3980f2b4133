import type { BlokusBoard } from '../../src/element/index.js';
import { find } from '../common/dom.js';
import { recall, remember } from '../common/remembered.js';
import { STARTERS } from '../starters.js';

const CHOSEN_KEY = 'blokus-chosen-starter';

const buttons = STARTERS.map(({ name, blurb, position, solution }) => {
  const button = document.createElement('button');
  button.textContent = name;
  button.addEventListener('click', () => {
    for (const each of buttons) each.ariaPressed = String(each === button);
    find('#blurb').textContent = blurb;
    Object.assign(find<BlokusBoard>('#starter'), { caption: name, position, solution });
    remember(CHOSEN_KEY, name);
  });
  return button;
});

find('#starters').append(...buttons);
(buttons.find((button) => button.textContent === recall(CHOSEN_KEY)) ?? buttons[0]).click();
