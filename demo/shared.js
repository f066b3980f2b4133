import { linkedAttributes, linkTo, setAttributes } from './attributes.js';

function show() {
  setAttributes(document.querySelector('blokus-board'), linkedAttributes());
  document.querySelector('#edit').href = linkTo('editor.html', linkedAttributes());
}

addEventListener('hashchange', show);
show();
