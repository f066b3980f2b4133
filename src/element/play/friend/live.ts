import { html, type ReactiveController } from 'lit';
import { sentences } from '../../../draw/phrases.js';
import {
  type BoardElement,
  livePlay,
  type LiveRoom,
  MAX_NAME_LENGTH,
  type RoomState,
} from '../../live-room.js';
import type { Host } from '../../shell/host.js';
import { type Actions, action, controlsView } from '../../ui/controls.js';
import { nameOf } from '../../ui/players.js';
import { type Bar, FriendMode, type Visit } from './mode.js';

/** A game in a room on the page's `server`. The room itself comes from the script of live play. */
export class LiveMode extends FriendMode implements ReactiveController {
  protected readonly parameter = 'blokus-live';
  readonly #drawn = this.host.state<{ room?: LiveRoom; state?: RoomState }>({});
  /** The room is joined for as long as the board is in the page. */
  #stay?: AbortController;
  /** The seat to take on first joining, for the reader who began the game. */
  #player?: number;

  constructor(host: Host, visit: Visit) {
    super(host, visit);
    this.#player = visit.player;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.board) this.connect(this.board);
  }

  hostDisconnected(): void {
    this.#stay?.abort();
  }

  protected connect(board: BoardElement): void {
    const { link, start } = this.visit;
    const { signal } = (this.#stay = new AbortController());
    this.remember(link);
    void livePlay.loaded.then((joinRoom) => {
      const { server } = this.host.settings;
      if (signal.aborted || !server) return;
      board.reset();
      board.computer = link.computers.map((player) => start.colors[player]);
      const room = (this.#drawn.room = joinRoom(board, { server, room: link.id }));
      room.addEventListener('change', () => this.#changed(room.state));
      signal.addEventListener('abort', () => room.leave());
      if (this.#player !== undefined) room.sit(this.#player);
      this.#player = undefined;
      this.#changed(room.state);
    });
  }

  protected bar(): Bar {
    const [{ room, state }, { words }] = [this.#drawn, this];
    if (!room || !state || state.isDamaged) {
      return { notice: { text: this.#textOf(state), tone: 'bad' }, actions: [this.leaveAction] };
    }
    const details = action(words, 'room', () =>
      this.sheet.show(words('room'), () => this.#roomView(room)),
    );
    const actions = state.isConnected ? this.#nextSteps(room, state) : [];
    const tone = state.request && 'news';
    return { notice: { text: this.#textOf(state), tone }, actions: [...actions, details] };
  }

  #changed(state: RoomState): void {
    const before = this.#textOf(this.#drawn.state);
    this.#drawn.state = state;
    if (state.isDamaged) this.sheet.close();
    if (this.#textOf(state) === before) return;
    this.say();
    this.host.announce(this.#textOf(state));
  }

  #textOf(state?: RoomState): string {
    const { words } = this;
    if (!state) return words('liveMissing');
    const { request, seats, watchers, player } = state;
    if (state.isDamaged) return words('roomDamaged');
    if (!state.isConnected) return words(player === undefined ? 'connecting' : 'offline');
    if (request && player !== undefined) {
      const asks = request.kind === 'undo' ? 'asksUndo' : 'asksRematch';
      return request.hasAgreed
        ? words('awaitingConsent')
        : words(asks, { name: this.#nameOf(request.player) });
    }
    const those = (presence: 'here' | 'away') => {
      const names = seats.flatMap((seat) =>
        seat.presence === presence ? this.#nameOf(seat.player) : [],
      );
      return (
        names.length > 0 &&
        words(presence === 'here' ? 'areHere' : 'areAway', { names, count: names.length })
      );
    };
    const free = seats.filter(({ presence }) => presence === 'free').length;
    return sentences(
      those('here'),
      those('away'),
      free > 0 && words('freeSeats', { count: free }),
      watchers > 0 && words('watchers', { count: watchers }),
    );
  }

  #nameOf(player: number): string {
    const names = [...((this.board?.names as readonly string[] | undefined) ?? [])];
    return nameOf(this.words, this.game, { names, computers: [] }, player);
  }

  /** The one or two things that the reader is likely to want. */
  #nextSteps(room: LiveRoom, { request, seats, player, mayAsk }: RoomState): Actions {
    const { words } = this;
    const hasFreeSeat = seats.some(({ presence }) => presence === 'free');
    if (player === undefined) {
      return [hasFreeSeat && action(words, 'takeSeat', () => room.sit(), { main: true })];
    }
    if (request) {
      return [
        !request.hasAgreed && action(words, 'agree', () => room.ask(request.kind), { main: true }),
        action(words, request.hasAgreed ? 'withdraw' : 'refuse', () => room.refuse()),
      ];
    }
    if (mayAsk === 'rematch') return [action(words, 'rematch', () => room.ask('rematch'))];
    if (hasFreeSeat) return [{ ...this.#inviteAction, main: true }];
    const mayUndo = mayAsk === 'undo' && this.host.offers('undo');
    return [mayUndo && action(words, 'undo', () => room.ask('undo'))];
  }

  get #inviteAction() {
    const invite = () => {
      this.sheet.close();
      this.send(this.words('inviteMessage'), this.visit.link);
    };
    return action(this.words, 'invite', invite);
  }

  #roomView(room: LiveRoom): unknown {
    const { words } = this;
    return html`<label>
        <span .textContent=${words('yourName')}></span>
        <input
          autocomplete="nickname"
          maxlength=${MAX_NAME_LENGTH}
          .defaultValue=${room.state.name}
          @change=${({ target }: Event) => room.rename((target as HTMLInputElement).value)}
          @keydown=${(event: Event) => event.stopPropagation()}
        />
      </label>
      ${controlsView([this.#inviteAction, this.leaveAction, this.sheet.closeAction])}`;
  }
}
