/** Keeps a board and a room in step, through the board's public API alone. */
import type { Doc } from 'yjs';
import type { BoardElement } from '../element/live-room.js';
import type { Color } from '../engine/colors.js';
import { ownerOf } from '../engine/rules.js';
import { Room, type RoomOptions } from './room.js';

export type ShareOptions = Pick<RoomOptions, 'device' | 'awareness'>;

/** The board's game is the room's start, and its `computer` has the seats that no person can take. */
export function roomFor(board: BoardElement, doc: Doc, options: ShareOptions): Room {
  const start = board.game;
  if (!start) throw new Error('The board has no game yet. Wait for its ready event.');
  if (!options?.device) throw new TypeError('Give a device: any text that is this reader’s alone.');
  const { colors, rules } = start;
  const given = board.computer as readonly Color[];
  const computers = given.flatMap((color) =>
    colors.includes(color) ? (ownerOf(rules, color) ?? []) : [],
  );
  const room = new Room(doc, { ...options, start, computers });

  const show = () => {
    const { moves, resigned, seats, player, isOver, isDamaged } = room.state;
    // Every board plays the computer's turns, so that the game waits for nobody who has left.
    const standIns = isDamaged ? [] : [...computers, ...(isOver ? [] : resigned)];
    board.computer = standIns.map((each) => colors[each]);
    board.seat = player === undefined || isDamaged ? [] : [colors[player]];
    board.names = Array.from(
      { length: rules.players },
      (_, each) => seats.find((seat) => seat.player === each)?.name ?? '',
    );
    board.sync(moves, { resigned });
  };

  const listening = new AbortController();
  const { signal } = listening;
  board.addEventListener(
    'gamechange',
    ({ detail: { moves, cause } }) => {
      const follows = moves.slice(0, -1).join(' ') === room.state.moves.join(' ');
      // A board's own Undo or New game has no one's consent, so the room's moves come back.
      if (cause === 'move' && follows) room.play(moves[moves.length - 1]);
      else if (cause !== 'sync') show();
    },
    { signal },
  );
  board.addEventListener('resign', ({ detail }) => room.resign(detail.player), { signal });
  room.addEventListener('change', show, { signal });
  room.addEventListener('leave', () => listening.abort());
  show();
  return room;
}
