/** The puzzle mode with all that it is made from, so that it never has to wait for a part. */
import * as migration from './daily/migrate.js';
import './index.js';
import * as pack from './pack/mode.js';
import { MIGRATION, PACK, RANDOM } from './parts.js';
import * as random from './random/mode.js';

MIGRATION.provide(migration);
PACK.provide(pack);
RANDOM.provide(random);
