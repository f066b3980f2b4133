/** The element with every mode, so that `game` is set as soon as an attribute is. */
import * as records from '../markup/record-content.js';
import './define.js';
import './diagram/all.js';
import './lesson/index.js';
import './play/index.js';
import './puzzle/all.js';
import './replay/index.js';
import { RECORDS } from './shell/reader.js';

RECORDS.provide(records);

export { BlokusBoard } from './blokus-board.js';
export type { Bot } from './attributes.js';
export type { BlokusEventMap } from './events.js';
export type { Strings } from './strings.js';
