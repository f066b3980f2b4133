/** The puzzle mode with all that it is made from, so that it never has to wait for a part. */
import * as migration from './daily/migrate.js';
import * as outlook from './daily/outlook.js';
import * as ending from './ending/view.js';
import './index.js';
import * as pack from './pack/mode.js';
import { ENDING, MIGRATION, OUTLOOK, PACK, RANDOM } from './parts.js';
import * as random from './random/mode.js';

ENDING.provide(ending);
MIGRATION.provide(migration);
OUTLOOK.provide(outlook);
PACK.provide(pack);
RANDOM.provide(random);
