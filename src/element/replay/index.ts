import { readingReplay } from '../../markup/replay.js';
import '../define.js';
import { registerMode } from '../shell/mode.js';
import { ReplayMode } from './mode.js';

registerMode('replay', {
  read: readingReplay,
  create: (host, board) => new ReplayMode(host, board),
});
