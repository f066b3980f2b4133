import type { Translate } from '../../draw/phrases.js';
import { FRAME_STRINGS } from '../ui/strings.js';

export const SURFACE_STRINGS = {
  ...FRAME_STRINGS,
  board: 'Board',
  empty: 'empty',
  openCorner: 'open corner',
  startSquare: 'start square',
  noSquare: 'not part of the board',
  marked: 'marked',
  tray: '{color}’s pieces',
  piece: { one: '{piece}, {count} square', other: '{piece}, {count} squares' },
  deadPiece: '{piece}, fits nowhere',
  toPlace: { one: '{count} piece to place', other: '{count} pieces to place' },
  pickFirst: 'Pick a piece, or drag one to the board.',
  thenPoint: 'Turn it, or put it on the board.',
  notHere: 'Not here. Move, turn or flip it.',
  thenPlace: 'It fits here. Place it when you are sure.',
  notYourTurn: 'Wait for your turn to place it.',
  handsOff: 'Hands off the board until it is your turn.',
  fitNumber: 'Fit {number} of {count}.',
  fitsNowhere: 'This piece fits nowhere.',
  sameTurned: 'This piece looks the same when it is turned.',
  sameFlipped: 'This piece looks the same when it is flipped.',
  placed: '{color} placed {piece} on {squares}.',
  undone: 'Move taken back.',
  redone: 'Move made again.',
  keys: 'Keys: arrows move, R turns, F flips, N finds the next fit, Enter places, Escape puts back.',

  turn: 'Turn',
  flip: 'Flip',
  fit: 'Next fit',
  place: 'Place',
  undo: 'Undo',
  redo: 'Redo',
  showCorners: 'Open corners',
  showForbidden: 'Forbidden squares',
  showGains: 'Corner count',
};

export type SurfaceWords = Translate<keyof typeof SURFACE_STRINGS>;
