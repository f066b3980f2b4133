import { attributesOf, embedCode, setAttributes } from './attributes.js';

const EVENTS = 'ready beforemove move score illegalmove pass gameover solve square loaderror';
const board = document.querySelector('blokus-board');
const form = document.querySelector('form');

for (const type of EVENTS.split(' ')) {
  board.addEventListener(type, ({ detail }) => {
    const entry = document.createElement('li');
    entry.textContent = `${type} ${JSON.stringify(detail)}`;
    document.querySelector('#log').prepend(entry);
  });
}

function apply() {
  const attributes = attributesOf(form);
  setAttributes(board, attributes);
  document.querySelector('#code').textContent = embedCode(attributes);
}

document.querySelector('#file').addEventListener('change', async ({ target: { files } }) => {
  if (!files.length) return;
  form.elements.position.value = await files[0].text();
  if (files[0].name.endsWith('.blksgf')) form.elements.mode.value = 'replay';
  apply();
});
form.addEventListener('change', apply);
apply();
