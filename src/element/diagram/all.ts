/** The mode with all its parts, for the build in which nothing is fetched. */
import * as panels from '../../draw/panels.js';
import './index.js';
import * as live from './live.js';
import { LIVE, PANELS, PLAYER } from './mode.js';
import * as player from './player.js';

LIVE.provide(live);
PLAYER.provide(player);
PANELS.provide(panels);
