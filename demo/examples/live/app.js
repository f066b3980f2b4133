import { HocuspocusProvider } from '@hocuspocus/provider';
import 'blokus-board';
import { shareBoard } from 'blokus-board/live';
import * as Y from 'yjs';

const randomName = () => crypto.getRandomValues(new Uint32Array(5)).join('-');

// The room's name stays in the fragment. The device's is what keeps its seat through a reload.
location.hash ||= randomName();
const device = (sessionStorage.device ??= randomName());

const doc = new Y.Doc();
const url = `${location.origin.replace('http', 'ws')}/rooms`;
const provider = new HocuspocusProvider({ url, name: location.hash.slice(1), document: doc });
await new Promise((resolve) => provider.on('synced', resolve));

const board = document.querySelector('blokus-board');
const room = shareBoard(board, doc, { device, awareness: provider.awareness });

const [sit, undo] = document.querySelectorAll('button');
sit.onclick = () => room.sit();
undo.onclick = () => room.ask('undo');

function showButtons() {
  const { player, request } = room.state;
  sit.hidden = player !== undefined;
  undo.textContent = !request
    ? 'Undo'
    : request.hasAgreed
      ? 'Waiting for consent'
      : 'Agree to undo';
}
room.addEventListener('change', showButtons);
showButtons();
