/** What the element knows of live play. The script that does the work is loaded apart, if at all. */

export type BoardElement = HTMLElementTagNameMap['blokus-board'];

/** The longest name that a player can give themselves. */
export const MAX_NAME_LENGTH = 24;

/** What needs the consent of all the seated players. */
export type Request = 'undo' | 'rematch';

export interface RoomState {
  readonly moves: readonly string[];
  readonly resigned: readonly number[];
  /** One for each player that is not the computer. */
  readonly seats: readonly {
    readonly player: number;
    readonly name: string;
    readonly presence: 'here' | 'away' | 'free';
  }[];
  /** The player who sits at this device. Undefined while it only watches. */
  readonly player?: number;
  /** The name of the person at this device. */
  readonly name: string;
  readonly watchers: number;
  /** Whether the game has ended, by the rules or by resignation. */
  readonly isOver: boolean;
  /** What this device could ask for now. */
  readonly mayAsk?: Request;
  /** What a player has asked for, and whether this device has agreed. */
  readonly request?: {
    readonly kind: Request;
    readonly player: number;
    readonly hasAgreed: boolean;
  };
  readonly isConnected: boolean;
  /** Whether the room holds an illegal move, or has lost one. The game then stays as it was. */
  readonly isDamaged: boolean;
}

/** One device's part in a live game. It fires `change` whenever it has a new `state`. */
export interface LiveRoom extends EventTarget {
  readonly state: RoomState;
  /** Takes a player's seat, or else the first free one. */
  sit(player?: number): void;
  rename(name: string): void;
  /** Asks for something, or agrees to it. It happens once all have. */
  ask(kind: Request): void;
  /** Turns the request down, or withdraws it. */
  refuse(): void;
  leave(): void;
}

export type JoinRoom = (board: BoardElement, address: { server: string; room: string }) => LiveRoom;

let resolve: (joinRoom: JoinRoom) => void;

export const livePlay = {
  isLoaded: false,
  loaded: new Promise<JoinRoom>((given) => (resolve = given)),
  provide(joinRoom: JoinRoom): void {
    this.isLoaded = true;
    resolve(joinRoom);
  },
};
