import { STARTERS } from './starters.js';

const buttons = STARTERS.map(({ name, blurb, position, solution }) => {
  const button = document.createElement('button');
  button.textContent = name;
  button.addEventListener('click', () => {
    for (const each of buttons) each.ariaPressed = each === button;
    document.querySelector('#blurb').textContent = blurb;
    Object.assign(document.querySelector('#starter'), { caption: name, position, solution });
  });
  return button;
});

document.querySelector('#starters').append(...buttons);
buttons[0].click();
