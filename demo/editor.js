import { attributesOf, embedCode, linkedAttributes, linkTo, setAttributes } from './attributes.js';
import { renderSvg } from './lib/draw/index.js';
import { COLORS, Game, parsePosition, PIECES } from './lib/engine/index.js';
import { gradePuzzle, solve } from './lib/puzzle/index.js';
import { Sketch } from './sketch.js';
import { STARTERS } from './starters.js';

const MOST_COUNTED = 1000;
const $ = (selector) => document.querySelector(selector);
const urlOf = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;
const form = $('form');
const text = form.elements.position;

let brush = 'blue';
let counting;

function edit(change) {
  try {
    const sketch = new Sketch(text.value);
    change(sketch);
    text.value = sketch;
  } finally {
    update();
  }
}

function update() {
  $('#annotations').disabled = $('#annotations').hidden = form.elements.mode.value !== 'diagram';
  const attributes = attributesOf(form);
  setAttributes($('#preview'), attributes);
  $('#code').textContent = embedCode(attributes);
  history.replaceState(null, '', linkTo('editor.html', attributes));
  counting?.abort();
  $('#verdict').textContent = '';
  let sketch;
  try {
    sketch = new Sketch(text.value);
  } catch {
    // The preview names the fault, and the text stays as it was typed.
    return;
  }
  $('#canvas').position = [
    `turn: ${brush}`,
    ...COLORS.map((color) => `${color}: all`),
    sketch.grid,
  ].join('\n');
  $('#size').value = Math.max(sketch.position.width, sketch.position.height);
  showHand(sketch);
  if (attributes.mode === 'puzzle') count(sketch.position);
}

/** Any piece can open a game of Duo, and one way to do so lies within c8-g12. */
const OPENINGS = Game.start({ variant: 'duo' })
  .legalMoves()
  .filter(({ squares }) => squares.every((square) => /^[c-g]([89]|1[0-2])$/.test(square)));

function pictureOf(piece) {
  const moves = String(OPENINGS.find((move) => move.piece === piece));
  const theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const svg = renderSvg('', { variant: 'duo', moves, crop: 'c8-g12', coordinates: false, theme });
  return Object.assign(new Image(), { src: urlOf(svg), alt: '' });
}

const handButtons = PIECES.map((piece) => {
  const button = Object.assign(document.createElement('button'), { type: 'button' });
  button.append(pictureOf(piece), piece);
  button.addEventListener('click', () =>
    edit((sketch) => sketch.toggleInHand($('#color').value, piece)),
  );
  return button;
});

function showHand({ hands, position }) {
  const color = $('#color').value;
  PIECES.forEach((piece, index) => {
    handButtons[index].ariaPressed = !!hands[color]?.includes(piece);
    handButtons[index].disabled = position.pieces.some(
      (move) => move.color === color && move.piece === piece,
    );
  });
}

async function count(position) {
  const { signal } = (counting = new AbortController());
  $('#verdict').textContent = 'Counting solutions…';
  try {
    const { solutions, complete } = await solve(position, { limit: MOST_COUNTED, signal });
    const unique = complete && solutions.length === 1;
    const grade = unique && (await gradePuzzle(position, { signal }));
    $('#verdict').textContent = grade
      ? describeGrade(grade)
      : describeCount(solutions.length, complete);
  } catch (error) {
    if (!signal.aborted) $('#verdict').textContent = error.message;
  }
}

function describeCount(found, complete) {
  if (!found)
    return complete ? 'No solution.' : 'The search stopped early, with no solution found so far.';
  return `${complete ? '' : 'At least '}${found.toLocaleString('en')} solution${found > 1 ? 's' : ''}.`;
}

const describeGrade = ({ difficulty, chance, deduced, pieces }) =>
  `Exactly one solution, graded ${difficulty}. Luck finds it once in ` +
  `${Math.round(1 / chance).toLocaleString('en')} tries, and ${deduced} of ${pieces} pieces follow by reasoning.`;

/** The canvas is a live diagram. Its moves become part of the position instead of being played. */
function put({ color, move }) {
  const squares = move.split(',');
  brush = color;
  edit((sketch) => {
    const alone = new Sketch(sketch.grid.replace(/[^\n]/g, '.'));
    alone.put(color, undefined, squares);
    sketch.put(color, parsePosition(alone.grid).pieces[0].piece, squares);
  });
}

const LOOSE = 'It does not connect, which is fine in a set-up.';
$('#canvas').strings = {
  notHere: 'It may go anywhere that is free, but not along its own colour.',
  'no-corner': LOOSE,
  'no-start-square': LOOSE,
};
$('#canvas').addEventListener('beforemove', (event) => {
  event.preventDefault();
  put(event.detail);
});
$('#canvas').addEventListener('illegalmove', ({ detail }) => {
  if (detail.reason === 'no-corner' || detail.reason === 'no-start-square') put(detail);
});
$('#canvas').addEventListener('square', ({ detail }) =>
  edit((sketch) => sketch.press(detail.square)),
);

// The puzzle that the editor opens with has a small hand, which would refuse most trials.
form.elements.mode.addEventListener('input', () => {
  if (text.value === STARTERS[0].position) text.value = new Sketch(text.value).grid;
});
form.addEventListener('input', ({ target }) => target.id === 'size' || update());
form.addEventListener('submit', (event) => event.preventDefault());
$('#size').addEventListener('change', ({ target }) => {
  if (target.value && target.reportValidity())
    edit((sketch) => sketch.resize(target.valueAsNumber));
});

function offer(id, done, action) {
  $(id).addEventListener('click', async () => {
    try {
      await action(attributesOf(form));
      $('#copied').textContent = done;
    } catch (error) {
      $('#copied').textContent = error.message;
    }
  });
}

offer('#copy-code', 'The embed code is copied.', (attributes) =>
  navigator.clipboard.writeText(embedCode(attributes)),
);
offer('#copy-link', 'The link is copied.', (attributes) =>
  navigator.clipboard.writeText(linkTo('shared.html', attributes)),
);
offer('#save-svg', 'The picture is downloaded.', ({ position, ...attributes }) => {
  const show = attributes.mode === 'puzzle' ? 'hands' : attributes.show;
  const svg = renderSvg(position, {
    ...attributes,
    show,
    coordinates: !attributes['no-coordinates'],
  });
  Object.assign(document.createElement('a'), { href: urlOf(svg), download: 'blokus.svg' }).click();
});

for (const [name, value] of Object.entries({
  position: STARTERS[0].position,
  ...linkedAttributes(),
})) {
  const field = form.elements[name];
  field[field.type === 'checkbox' ? 'checked' : 'value'] = value;
}
$('#hand').append(...handButtons);
update();
