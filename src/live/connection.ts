/** A room on a Hocuspocus server, and what a device keeps of it. */
import { HocuspocusProvider, HocuspocusProviderWebsocket } from '@hocuspocus/provider';
import { Awareness } from 'y-protocols/awareness';
import { applyUpdate, Doc, encodeStateAsUpdate, mergeUpdates } from 'yjs';
import type { JoinRoom } from '../element/live-room.js';
import { unlessThrown } from '../engine/errors.js';
import { roomFor } from './board.js';
import type { Room } from './room.js';

/** The longest wait between two attempts to connect. */
const RETRY_MS = 3000;

/** What a browser keeps of a room in `localStorage`. */
interface StoredRoom {
  /** The document when it was last sound, as a Yjs update in base64. */
  readonly update?: string;
  /** Those of this browser's tabs that have had a seat. */
  readonly devices?: readonly string[];
}

const toBase64 = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));

const fromBase64 = (text: string): Uint8Array =>
  Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));

/** A socket that is destroyed just after it has lost its connection would otherwise make another. */
class Socket extends HocuspocusProviderWebsocket {
  isDestroyed?: boolean;

  override async connect(): Promise<unknown> {
    return this.isDestroyed ? undefined : super.connect();
  }

  override destroy(): void {
    this.isDestroyed = true;
    super.destroy();
  }
}

/** Keeps a document in step with the server until the room is left or turns out damaged. */
function connect(room: Room, doc: Doc, awareness: Awareness, url: string, name: string): void {
  const socket = new Socket({ url, maxDelay: RETRY_MS });
  const provider = new HocuspocusProvider({
    name,
    document: doc,
    awareness,
    websocketProvider: socket,
    onSynced() {
      // Those who have seen this device leave take no notice of a state that they have seen before.
      awareness.setLocalStateField('since', Date.now());
      room.setConnected(true);
    },
    onClose: () => room.setConnected(false),
  });
  // For the same reason, whoever arrives or comes back is told afresh that this device is here.
  awareness.on('change', (_: unknown, origin: unknown) => {
    if (origin === provider) awareness.setLocalState(awareness.getLocalState());
  });
  provider.attach();

  const stop = () => {
    provider.destroy();
    socket.destroy();
  };
  room.addEventListener('leave', stop);
  room.addEventListener('change', () => room.state.isDamaged && queueMicrotask(stop));
}

/** Joins a room. A tab keeps its seat through a reload, and a new tab takes over a closed one's. */
export const joinRoom: JoinRoom = (board, { server, room: name }) => {
  const key = `blokus-board room ${name}`;
  // Where storage is blocked or full, the game lasts as long as the page or the server keeps it.
  const readStored = (): StoredRoom =>
    unlessThrown(() => JSON.parse(localStorage.getItem(key) ?? '')) ?? {};
  let device =
    unlessThrown(() => sessionStorage.getItem(key)) ??
    crypto.getRandomValues(new Uint32Array(2)).join('-');

  const doc = new Doc();
  unlessThrown(() => applyUpdate(doc, fromBase64(readStored().update ?? '')));
  const awareness = new Awareness(doc);
  const room = roomFor(board, doc, { device, awareness });
  room.setConnected(false);

  room.addEventListener('change', () => {
    const { isDamaged, isConnected, player, seats } = room.state;
    if (isDamaged) return;
    const stored = readStored();
    const devices = Array.isArray(stored.devices) ? stored.devices : [];
    if (player === undefined && isConnected) {
      // While a seat is free, a second tab may be a second player.
      const isFull = seats.every(({ presence }) => presence !== 'free');
      const [own] =
        [...room.seatedDevices].find(
          ([each, isHere]) => devices.includes(each) && (isFull || !isHere),
        ) ?? [];
      if (own) return room.become((device = own));
    }
    unlessThrown(() => {
      // Another tab may have stored a move that has not reached the server.
      const own = encodeStateAsUpdate(doc);
      const update = toBase64(
        unlessThrown(() => mergeUpdates([fromBase64(stored.update ?? ''), own])) ?? own,
      );
      const seated = player === undefined ? devices : [...new Set([...devices, device])];
      sessionStorage.setItem(key, device);
      localStorage.setItem(key, JSON.stringify({ update, devices: seated }));
    });
  });

  const url = new URL(server, location.href).href.replace(/^http/, 'ws');
  connect(room, doc, awareness, url, name);
  return room;
};
