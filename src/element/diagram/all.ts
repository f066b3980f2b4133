/** The mode with all its parts, for the build in which nothing is fetched. */
import * as hands from '../../draw/hands.js';
import * as pieceSet from '../../draw/piece-set.js';
import * as scores from '../../draw/scores.js';
import * as exercise from './exercise.js';
import './index.js';
import * as live from './live.js';
import { EXERCISE, HANDS, LIVE, PIECE_SET, PLAYER, SCORES } from './parts.js';
import * as player from './player.js';

LIVE.provide(live);
EXERCISE.provide(exercise);
PLAYER.provide(player);
HANDS.provide(hands);
PIECE_SET.provide(pieceSet);
SCORES.provide(scores);
