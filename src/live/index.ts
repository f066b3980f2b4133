/** Live play. Loading it adds "A friend, live" to every board that has a `server`. */
import type { Doc } from 'yjs';
import type { BlokusBoard } from '../element/blokus-board.js';
import type { BoardElement, LiveRoom } from '../element/live-room.js';
import { roomFor, type ShareOptions } from './board.js';
import { joinRoom } from './connection.js';

export type { LiveRoom, RoomState } from '../element/live-room.js';

/**
 * Plays a board's game in a `Y.Doc`, which any provider may carry. Every device's board must have the
 * same start and the same `computer`. The room then sets its `seat`, `names` and moves.
 */
export const shareBoard: (board: BoardElement, doc: Doc, options: ShareOptions) => LiveRoom =
  roomFor;

// It may be loaded before or after the element's own script, or on a server.
if (typeof document !== 'undefined') {
  void customElements
    .whenDefined('blokus-board')
    .then((element) => (element as typeof BlokusBoard).addLivePlay(joinRoom));
}
