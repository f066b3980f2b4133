/** The element with every mode, so that `game` is set as soon as an attribute is. */
import * as panels from '../draw/panels.js';
import * as records from '../markup/record-content.js';
import './define.js';
import './diagram/index.js';
import * as live from './diagram/live.js';
import { LIVE, PANELS, PLAYER } from './diagram/mode.js';
import * as player from './diagram/player.js';
import './lesson/index.js';
import './play/index.js';
import './puzzle/index.js';
import * as later from './puzzle/later.js';
import { LATER } from './puzzle/solving/mode.js';
import './replay/index.js';
import { RECORDS } from './shell/reader.js';
import * as byEar from './surface/by-ear.js';
import { BY_EAR } from './surface/tools.js';

// A board or a puzzle's result would otherwise have to wait for these parts.
RECORDS.provide(records);
BY_EAR.provide(byEar);
LIVE.provide(live);
PLAYER.provide(player);
PANELS.provide(panels);
LATER.provide(later);

export { BlokusBoard } from './blokus-board.js';
export type { Bot } from './attributes.js';
export type { BlokusEventMap } from './events.js';
export type { Strings } from './strings.js';
