/**
 * The rules of Blokus, stated as plainly as they can be and sharing no code with the engine.
 * A square is `[x, y]`, counted from a1. A state holds only what has happened.
 */

const COLORS = ['blue', 'yellow', 'red', 'green'];

export const nameOf = ([x, y]) => String.fromCharCode(97 + x) + (y + 1);
const inOrder = (squares) => [...squares].sort((a, b) => a[1] - b[1] || a[0] - b[0]);
export const notationOf = (squares) => inOrder(squares).map(nameOf).join();

// prettier-ignore
const sidesOf = ([x, y]) => [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]];
// prettier-ignore
const cornersOf = ([x, y]) => [[x - 1, y - 1], [x + 1, y - 1], [x - 1, y + 1], [x + 1, y + 1]];

function shifted(squares) {
  const left = Math.min(...squares.map(([x]) => x));
  const bottom = Math.min(...squares.map(([, y]) => y));
  return inOrder(squares.map(([x, y]) => [x - left, y - bottom]));
}

/** The same text for all the ways in which one piece can be turned and flipped. */
function kindOf(squares) {
  const forms = [];
  for (let turns = 0; turns < 4; turns++) {
    squares = squares.map(([x, y]) => [y, -x]);
    forms.push(shifted(squares), shifted(squares.map(([x, y]) => [-x, y])));
  }
  return forms.map(notationOf).sort()[0];
}

/** Every shape of one to five squares, grown a square at a time. */
export const SHAPES = new Map([['a1', { squares: [[0, 0]], kind: 'a1' }]]);
for (const { squares } of SHAPES.values()) {
  if (squares.length === 5) continue;
  for (const side of squares.flatMap(sidesOf)) {
    if (squares.some((square) => String(square) === String(side))) continue;
    const grown = shifted([...squares, side]);
    SHAPES.set(notationOf(grown), { squares: grown, kind: kindOf(grown) });
  }
}

/** `rows` are those of position text, and hold only `.` and `#`. */
export function start(options, rows?) {
  const isDuo = options.variant === 'duo';
  const size = isDuo ? 14 : 20;
  rows ??= Array(size).fill('.'.repeat(size));
  const state = {
    ...options,
    players: isDuo ? 2 : (options.players ?? 4),
    colors: COLORS.slice(0, isDuo ? 2 : 4),
    grid: rows.map((row) => [...row]).reverse(),
    played: [],
  };
  return withTurnFrom(state, state.colors.indexOf(options.first ?? 'blue'));
}

const at = ({ grid }, [x, y]) => grid[y]?.[x] ?? '#';
const playedBy = ({ played }, color) => played.filter((move) => move.color === color);

function startSquares(state, color) {
  const [right, top] = [state.grid[0].length - 1, state.grid.length - 1];
  const inset = right >= 9 && top >= 9 ? 4 : 0;
  // prettier-ignore
  const all = state.variant === 'duo'
    ? [[inset, top - inset], [right - inset, inset]]
    : [[0, top], [right, top], [right, 0], [0, 0]];
  return state.corners === 'fixed' ? [all[COLORS.indexOf(color)]] : all;
}

/** Whether a piece on this square is anchored: on a start square, or later at an own corner. */
function anchorTest(state, color) {
  if (playedBy(state, color).length) {
    return (square) => cornersOf(square).some((corner) => at(state, corner) === color);
  }
  const starts = startSquares(state, color).map(nameOf);
  return (square) => starts.includes(nameOf(square));
}

const touchesSide = (state, color, square) =>
  sidesOf(square).some((side) => at(state, side) === color);

export function refusalOf(state, squares) {
  const color = state.turn;
  const played = playedBy(state, color);
  const shape = SHAPES.get(notationOf(shifted(squares)));
  const allIf = (isAtFault) => (isAtFault ? squares : []);
  const faults = {
    'game-over': () => allIf(!color),
    'off-board': () => squares.filter((square) => at(state, square) === '#'),
    'not-a-piece': () => allIf(!shape),
    'piece-used': () => allIf(played.some(({ kind }) => kind === shape.kind)),
    occupied: () => squares.filter((square) => at(state, square) !== '.'),
    'touches-side': () => squares.filter((square) => touchesSide(state, color, square)),
    'no-start-square': () => allIf(!played.length && !squares.some(anchorTest(state, color))),
    'no-corner': () => allIf(!squares.some(anchorTest(state, color))),
  };
  for (const [reason, find] of Object.entries(faults)) {
    if (find().length) return { reason, squares: inOrder(find()).map(nameOf) };
  }
}

/** Tries every unused shape on every square. */
export function* legalMoves(state, color = state.turn) {
  const used = playedBy(state, color).map(({ kind }) => kind);
  const gridOf = (test) => state.grid.map((row, y) => row.map((_, x) => test([x, y])));
  const anchor = gridOf(anchorTest(state, color));
  const free = gridOf((square) => at(state, square) === '.' && !touchesSide(state, color, square));
  for (const { squares, kind } of SHAPES.values()) {
    if (used.includes(kind)) continue;
    for (let y = 0; y < free.length; y++) {
      for (let x = 0; x < free[0].length; x++) {
        if (!squares.every((step) => free[y + step[1]]?.[x + step[0]])) continue;
        if (!squares.some((step) => anchor[y + step[1]][x + step[0]])) continue;
        yield squares.map(([dx, dy]) => [x + dx, y + dy]);
      }
    }
  }
}

export function play(state, squares) {
  const color = state.turn;
  const grid = state.grid.map((row) => [...row]);
  for (const [x, y] of squares) grid[y][x] = color;
  const move = { color, kind: kindOf(squares), size: squares.length, player: playerOf(state) };
  const next = { ...state, grid, played: [...state.played, move] };
  return withTurnFrom(next, state.colors.indexOf(color) + 1);
}

function withTurnFrom(state, from) {
  const order = state.colors.map((_, index, all) => all[(from + index) % all.length]);
  return { ...state, turn: order.find((color) => !legalMoves(state, color).next().done) };
}

const squaresLeft = (state, color) =>
  playedBy(state, color).reduce((left, { size }) => left - size, 89);

export function playerOf(state) {
  if (!state.turn) return undefined;
  if (state.players !== 3 || state.turn !== 'green') {
    return COLORS.indexOf(state.turn) % state.players;
  }
  const last = playedBy(state, 'green').at(-1)?.player ?? -1;
  const rotation = [1, 2, 3].map((step) => (last + step) % 3);
  if (state.sharedTurn !== 'trailing') return rotation[0];
  const most = Math.max(...rotation.map((player) => squaresLeft(state, COLORS[player])));
  return rotation.find((player) => squaresLeft(state, COLORS[player]) === most);
}

export function scoreOf(state, color) {
  const left = squaresLeft(state, color);
  if (state.scoring !== 'advanced') return left;
  if (left) return -left;
  return playedBy(state, color).at(-1).size === 1 ? 20 : 15;
}

export function scoresOf(state) {
  if (state.scoring === 'none') return [];
  const scores = state.colors.map((color) => scoreOf(state, color));
  if (state.players === 2 && scores.length === 4) {
    return [scores[0] + scores[2], scores[1] + scores[3]];
  }
  return scores.slice(0, state.players);
}

export function winnersOf(state) {
  if (state.turn) return [];
  const scores = scoresOf(state);
  const best = (state.scoring === 'advanced' ? Math.max : Math.min)(...scores);
  return [...scores.keys()].filter((player) => scores[player] === best);
}

export const squaresIn = (notation) =>
  notation.split(',').map((name) => [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1]);
