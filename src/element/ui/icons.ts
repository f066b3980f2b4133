import { html, type TemplateResult } from 'lit';

const RESTART = 'M4 12a8 8 0 1 0 3-6M6 2v5h5';
const FORWARD = 'M9 5l7 7-7 7';
const BACK = 'M15 5l-7 7 7 7';
const ROBOT = 'M4 8h16v12H4zM12 8V3M9 13v2M15 13v2';
const BULB = 'M10 21h4M9 17v-2a6 6 0 1 1 6 0v2z';
const SHARE = 'M12 15V3M8 7l4-4 4 4M5 12v9h14v-9';
const TICK = 'M4 13l5 5L20 7';
const CROSS = 'M6 6l12 12M18 6L6 18';
const PERSON = 'M12 3a4 4 0 1 0 .01 0M4 21a8 7 0 0 1 16 0z';

/** The path of each action's icon, by the action's name. */
export const ACTION_ICONS = {
  turn: 'M20 12a8 8 0 1 1-3-6M18 2v5h-5',
  flip: 'M12 3v18M8 7v10H2zM16 7v10h6z',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M11 11h2v2h-2z',
  place: TICK,
  undo: 'M9 4L4 9l5 5M4 9h11a5 5 0 0 1 0 10h-3',
  redo: 'M15 4l5 5-5 5M20 9H9a5 5 0 0 0 0 10h3',
  hint: BULB,
  suggest: BULB,
  menu: 'M4 7h16M4 12h16M4 17h16',
  restart: RESTART,
  reset: RESTART,
  newGame: RESTART,
  tryAgain: RESTART,
  pass: 'M4 12h16M14 6l6 6-6 6',
  back: BACK,
  toReplay: BACK,
  dayBefore: BACK,
  monthBefore: BACK,
  puzzleBefore: BACK,
  forward: FORWARD,
  dayAfter: FORWARD,
  monthAfter: FORWARD,
  puzzleAfter: FORWARD,
  toStart: 'M6 5v14M18 5l-7 7 7 7',
  toEnd: 'M18 5v14M6 5l7 7-7 7',
  autoplay: 'M7 4l13 8-13 8z',
  pause: 'M8 5v14M16 5v14',
  playOn: 'M4 4h8v8h8v8H4zM4 12h8v8',
  download: 'M12 3v12M7 10l5 5 5-5M4 20h16',
  computer: ROBOT,
  opponent: ROBOT,
  duo: 'M7 7h10v10H7zM12 7v10M7 12h10',
  classic: 'M3 3h18v18H3zM9 3v18M15 3v18M3 9h18M3 15h18',
  lastGame: 'M3 12a9 9 0 1 0 3-7M3 3v5h5M12 8v5h4',
  sendLink: SHARE,
  invite: SHARE,
  rematch: RESTART,
  takeSeat: PERSON,
  room: PERSON,
  agree: TICK,
  refuse: CROSS,
  withdraw: CROSS,
  leaveGame: CROSS,
  skip: 'M18 5v14M6 5l7 7-7 7',
  sound: 'M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12',
  share: SHARE,
  explain: BULB,
  statistics: 'M5 20v-7M12 20V4M19 20V9',
  onward: FORWARD,
  latestPuzzle: 'M18 5v14M6 5l7 7-7 7',
  another: 'M12 5v14M5 12h14',
  review: 'M3 3v18h18M7 15l4-7 4 5 5-8',
  leave: CROSS,
  fullscreen: CROSS,
};

export const iconView = (path: string): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/** The icon that goes with the name of an action, if there is one. */
export const iconFor = (name: string): TemplateResult | undefined =>
  name in ACTION_ICONS ? iconView(ACTION_ICONS[name as keyof typeof ACTION_ICONS]) : undefined;
