import type { Host } from '../shell/host.js';
import { Job } from '../shell/job.js';
import { Part } from '../shell/part.js';

/** A mode is made from these, so a build that has them all provides them at once. */
export const RANDOM = new Part(() => import('./random/mode.js'));
export const PACK = new Part(() => import('./pack/mode.js'));
export const MIGRATION = new Part(() => import('./daily/migrate.js'));

/** These are fetched once a puzzle is begun, so that they are there when it ends. */
export const ENDING = new Part(() => import('./ending/view.js'));
export const OUTLOOK = new Part(() => import('./daily/outlook.js'));

/** Fetches a part as soon as it is wanted, and draws the board again when it has come. */
export function loadWhen(host: Host, part: Part<unknown>, isWanted: () => boolean): void {
  new Job(host, {
    input: () => isWanted() && [],
    run: () => host.load(part),
    done() {},
  });
}
