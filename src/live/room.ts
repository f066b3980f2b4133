import type { Awareness } from 'y-protocols/awareness';
import type { Doc, Map as SharedMap } from 'yjs';
import {
  type LiveRoom,
  MAX_NAME_LENGTH,
  type Request,
  type RoomState,
} from '../element/live-room.js';
import type { Game } from '../engine/game.js';
import { type BranchEnd, StepChecker, stepIdOf } from './steps.js';

export interface RoomOptions {
  readonly start: Game;
  /** The players that the computer stands in for. */
  readonly computers: readonly number[];
  /** Any text that is this device's alone, and the same after a reload. Its seat is kept under it. */
  readonly device: string;
  /** Tells who is there. Without it, everyone who has a seat counts as here. */
  readonly awareness?: Awareness | null;
}

/** A request, or the consent to one. It lapses when the game is no longer at `after`. */
interface Vote {
  readonly after: string;
  readonly action: string;
  readonly asker: number;
}

const kindOf = (action: string): Request => (action === 'rematch' ? action : 'undo');

/**
 * A game, its seats and its requests, kept in a `Y.Doc`. Anyone with the document can write anything
 * into it, so nothing that is read from it is trusted.
 */
export class Room extends EventTarget implements LiveRoom {
  state: RoomState;
  #device: string;
  /** The players that people can be. */
  readonly #people: number[];
  readonly #checker: StepChecker;
  #latest: BranchEnd;
  #isConnected = true;
  /** Whether to take another seat if someone else turns out to have taken the same one. */
  #wantsSeat = false;

  readonly #steps: SharedMap<unknown>;
  /** The device in each chair. The first chair has the first person's colour until a rematch. */
  readonly #chairs: SharedMap<unknown>;
  /** By device. */
  readonly #names: SharedMap<unknown>;
  /** By chair. */
  readonly #votes: SharedMap<Vote | undefined>;
  /** By round and player. */
  readonly #resigned: SharedMap<unknown>;

  constructor(
    private readonly doc: Doc,
    private readonly options: RoomOptions,
  ) {
    super();
    const { start, computers, device, awareness } = options;
    this.#device = device;
    this.#people = [...Array(start.rules.players).keys()].filter(
      (each) => !computers.includes(each),
    );
    this.#steps = doc.getMap('blokus steps');
    this.#chairs = doc.getMap('blokus chairs');
    this.#names = doc.getMap('blokus names');
    this.#votes = doc.getMap('blokus votes');
    this.#resigned = doc.getMap('blokus resigned');
    this.#checker = new StepChecker(start);
    this.#latest = this.#checker.latest(new Map());
    this.state = this.#describe();
    doc.on('update', this.#update);
    awareness?.on('change', this.#update);
    this.become(device);
  }

  /** The devices that have seats, and whether each is here. */
  get seatedDevices(): Map<string, boolean> {
    const devices = this.#people.flatMap((_, chair) => this.#deviceIn(chair) ?? []);
    return new Map(devices.map((device) => [device, this.#isHere(device)]));
  }

  /** Goes on as another device, whose seat is then this one's. */
  become(device: string): void {
    this.#device = device;
    this.options.awareness?.setLocalStateField('blokus', device);
    this.#update();
  }

  setConnected(isConnected: boolean): void {
    this.#isConnected = isConnected;
    this.#update();
  }

  sit(player?: number): void {
    const free = this.state.seats.filter(({ presence }) => presence === 'free');
    const seat = free.find((each) => each.player === player) ?? free[0];
    if (this.state.player !== undefined || this.state.isDamaged) return;
    this.#wantsSeat = !!seat;
    if (seat) this.#chairs.set(String(this.#chairOf(seat.player)), this.#device);
  }

  rename(name: string): void {
    this.#names.set(this.#device, name.trim().slice(0, MAX_NAME_LENGTH));
  }

  /** Adds a legal move, of the player here or of the computer. */
  play(move: string): void {
    if (!this.state.isDamaged) this.#addStep(move);
  }

  resign(player: number): void {
    if (!this.state.isDamaged) this.#resigned.set(`${this.#latest.round} ${player}`, true);
  }

  ask(kind: Request): void {
    const { player, mayAsk, isDamaged } = this.state;
    if (player === undefined || isDamaged) return;
    const action = kind === 'undo' ? `undo ${this.#lastTurnOf(player)}` : kind;
    const own = mayAsk === kind ? { after: this.#latest.id, action, asker: player } : undefined;
    const vote = this.#request ?? own;
    if (vote && kindOf(vote.action) === kind) this.#votes.set(String(this.#chairOf(player)), vote);
  }

  refuse(): void {
    // Unlike a deletion, a new value shows in the state vector, by which servers compare their copies.
    const clear = () =>
      this.#people.forEach((_, chair) => this.#votes.set(String(chair), undefined));
    if (this.state.player !== undefined) this.doc.transact(clear);
  }

  leave(): void {
    this.doc.off('update', this.#update);
    this.options.awareness?.off('change', this.#update);
    this.options.awareness?.setLocalStateField('blokus', undefined);
    this.dispatchEvent(new Event('leave'));
  }

  readonly #update = (): void => {
    if (this.state.isDamaged) return;
    try {
      this.#latest = this.#checker.latest(new Map(this.#steps));
      this.state = this.#describe();
    } catch {
      this.state = { ...this.state, isDamaged: true };
    }
    this.dispatchEvent(new Event('change'));
    if (this.state.isDamaged) return;
    if (this.#wantsSeat) this.sit();
    this.#grantRequest();
  };

  #describe(): RoomState {
    const { games, round } = this.#latest;
    const people = this.#people;
    const resigned = people.filter((each) => this.#resigned.has(`${round} ${each}`));
    const seats = people.map((player) => {
      const device = this.#deviceIn(this.#chairOf(player));
      const presence = !device ? 'free' : this.#isHere(device) ? 'here' : 'away';
      return { player, name: device ? this.#nameOf(device) : '', presence } as const;
    });
    const player = people.find((each) => this.#deviceIn(this.#chairOf(each)) === this.#device);
    const game = games[games.length - 1];
    const isOver = game.over || resigned.length >= Math.min(people.length, game.rules.players - 1);
    const mayUndo =
      player !== undefined && !resigned.includes(player) && this.#lastTurnOf(player) >= 0;
    const vote = this.#request;
    const hasAgreed = player !== undefined && this.#hasAgreed(player);
    return {
      moves: games.slice(1).map(({ lastMove }) => String(lastMove)),
      resigned,
      seats,
      player,
      name: this.#nameOf(this.#device),
      watchers: [...this.#present].filter((device) => !this.seatedDevices.has(device)).length,
      isOver,
      mayAsk: isOver && player !== undefined ? 'rematch' : mayUndo ? 'undo' : undefined,
      request: vote && { kind: kindOf(vote.action), player: vote.asker, hasAgreed },
      isConnected: this.#isConnected,
      isDamaged: false,
    };
  }

  /** Of two requests that were made at once, that from the lower chair stands. */
  get #request(): Vote | undefined {
    const isOpen = (vote?: Vote) =>
      vote?.after === this.#latest.id &&
      typeof vote.action === 'string' &&
      /^(undo \d+|rematch)$/.test(vote.action) &&
      this.#people.includes(vote.asker);
    return this.#people.map((_, chair) => this.#votes.get(String(chair))).find(isOpen);
  }

  #hasAgreed(player: number): boolean {
    const vote = this.#votes.get(String(this.#chairOf(player)));
    return vote?.after === this.#latest.id && vote.action === this.#request?.action;
  }

  /** Those who have resigned have no say in an undo. */
  #grantRequest(): void {
    const [{ seats, resigned, isOver }, vote] = [this.state, this.#request];
    const voters = seats.filter(
      ({ player, presence }) => presence !== 'free' && (isOver || !resigned.includes(player)),
    );
    if (vote && voters.every(({ player }) => this.#hasAgreed(player))) this.#addStep(vote.action);
  }

  #addStep(action: string): void {
    const id = stepIdOf(this.#latest, action);
    if (!this.#steps.has(id)) this.#steps.set(id, [this.#latest.id, action]);
  }

  /** The number of moves before a player's last, or -1 if they have made none. */
  #lastTurnOf(player: number): number {
    const movers = this.#latest.games.slice(0, -1).map((game) => game.player);
    return movers.lastIndexOf(player);
  }

  /** At each rematch everybody moves on to the next person's colour. */
  #chairOf(player: number): number {
    const { length } = this.#people;
    return (this.#people.indexOf(player) + length - (this.#latest.round % length)) % length;
  }

  #deviceIn(chair: number): string | undefined {
    const device = this.#chairs.get(String(chair));
    return typeof device === 'string' && device ? device : undefined;
  }

  #nameOf(device: string): string {
    const name = this.#names.get(device);
    return typeof name === 'string' ? name.slice(0, MAX_NAME_LENGTH) : '';
  }

  get #present(): Set<string> {
    const states = [...(this.options.awareness?.getStates().values() ?? [])];
    return new Set(states.flatMap(({ blokus }) => (typeof blokus === 'string' ? blokus : [])));
  }

  #isHere(device: string): boolean {
    return !this.options.awareness || this.#present.has(device);
  }
}
