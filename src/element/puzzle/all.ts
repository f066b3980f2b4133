/** The puzzle mode for a build that holds everything, where a result need not wait for its code. */
import './index.js';
import * as later from './later.js';
import { LATER } from './parts.js';

LATER.provide(later);
