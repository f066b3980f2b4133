import type { Game } from '../../../engine/game.js';
import { playOn } from '../../../engine/play-on.js';
import type { BoardElement } from '../../live-room.js';
import type { Host } from '../../shell/host.js';
import { Follower } from '../../storage/follower.js';
import { Slot, Store } from '../../storage/store.js';
import { action } from '../../ui/controls.js';
import { hasEnded, moverOf } from '../seats.js';
import { digestOf, type Link, merged, peopleOf, readLink, writeLink } from './link.js';
import { type Bar, FriendMode, type Visit } from './mode.js';

/** Where a device keeps its games by link, each under its own id. */
const STORAGE_KEY = 'blokus-board links';

interface StoredLink {
  /** The latest link that this device has seen or made. */
  readonly link: string;
  /** The reader's seat, once they have begun the game, moved or resigned. */
  readonly player?: number;
}

/** Both sides work it out alike, so they get the same rematch even if both ask for one. */
const rematchIdOf = (id: string): string => digestOf(id, id.length);

/** A game in which the players send each other the moves in a link, with no server. */
export class LinkMode extends FriendMode {
  protected readonly parameter = 'blokus-game';
  readonly #store = new Store(STORAGE_KEY);
  readonly #slot: Slot<StoredLink>;
  readonly #drawn: { link: Link; player?: number };
  /** Whether the seat is the reader's for good. Until then they are whoever the latest link is for. */
  #isSeated: boolean;

  constructor(host: Host, visit: Visit) {
    super(host, visit);
    this.#slot = new Slot(this.#store.main, visit.link.id);
    const known = this.#read();
    const link = known ? merged(known.link, visit.link) : visit.link;
    const player = known?.player ?? visit.player ?? this.#seatInRematch();
    this.#isSeated = player !== undefined;
    this.#drawn = host.state({ link: link ?? known?.link ?? visit.link, player });
    if (!link) this.say(this.words('linkContradicts'), 'bad');
    else if (link.moves.length > visit.link.moves.length) this.say(this.words('linkOlder'));
    new Follower(host, this.#store, () => this.#follow());
  }

  protected connect(board: BoardElement): void {
    const { link } = this.#drawn;
    this.#drawn.player ??= this.#nextPerson(playOn(this.visit.start, link.moves));
    this.#show(link);
    board.addEventListener('gamechange', ({ detail: { moves, cause } }) => {
      if (cause === 'sync') return;
      this.#isSeated ||= board.game?.previous?.player === this.#drawn.player;
      this.#add({ moves });
    });
    board.addEventListener('resign', ({ detail: { resigned } }) => {
      this.#isSeated = true;
      this.#add({ resigned });
    });
  }

  protected bar(): Bar {
    const [{ link, player }, { words, game }] = [this.#drawn, this];
    const isOver = this.#hasEnded(game);
    const mover = game.player ?? 0;
    const isComputers = [...link.computers, ...link.resigned].includes(mover);
    const isDue = isOver || (mover !== player && !isComputers);
    const sentence = isOver
      ? 'resultMessage'
      : link.moves.length < link.players
        ? 'inviteMessage'
        : 'moveMessage';
    const send = () => this.send(words(sentence), link);
    const rematch = () =>
      this.visit.open({ ...link, id: rematchIdOf(link.id), moves: [], resigned: [] });
    const text = words(
      isOver ? 'linkOver' : isDue ? 'linkDue' : isComputers ? 'linkWait' : 'linkMove',
    );
    return {
      notice: { text },
      actions: [
        action(words, 'sendLink', send, { disabled: !isDue, main: isDue }),
        isOver && this.#isSeated && action(words, 'rematch', rematch),
        this.leaveAction,
      ],
    };
  }

  #hasEnded(game: Game): boolean {
    return hasEnded(game, { ...this.#drawn.link, names: [] });
  }

  /** The person whose move is next, and for whom a link is therefore meant. */
  #nextPerson(game: Game): number | undefined {
    const { colors, turn } = game;
    if (!turn) return undefined;
    const { link } = this.#drawn;
    const movers = [...colors, ...colors]
      .slice(colors.indexOf(turn))
      .map((each) => moverOf(game, each));
    return movers.find((each) => peopleOf(link).includes(each) && !link.resigned.includes(each));
  }

  /** In a rematch everybody moves on to the next person's seat. */
  #seatInRematch(): number | undefined {
    const { link } = this.visit;
    const { main } = this.#store;
    const id = Object.keys(main.entries).find((each) => rematchIdOf(each) === link.id);
    const people = peopleOf(link);
    const before =
      id === undefined ? undefined : new Slot<StoredLink>(main, id).read(({ player }) => player);
    return before === undefined ? undefined : people[(people.indexOf(before) + 1) % people.length];
  }

  #read(): { link: Link; player?: number } | undefined {
    return this.#slot.read(({ link: text, player }) => {
      const link = readLink(text);
      if (typeof link === 'string') throw new RangeError(link);
      playOn(this.visit.start, link.moves);
      return { link, player };
    });
  }

  /** Takes in a move or a resignation. Another tab may have got there first, and then it counts. */
  #add(change: Partial<Link>): void {
    const { link } = this.#drawn;
    const known = this.#read()?.link ?? link;
    this.say();
    this.#show(merged(known, { ...link, ...change }) ?? known);
  }

  #follow(): void {
    const known = this.#read();
    const link = known && merged(known.link, this.#drawn.link);
    if (!known || !link || writeLink(link) === writeLink(this.#drawn.link)) return;
    this.#drawn.player = known.player ?? this.#nextPerson(playOn(this.visit.start, link.moves));
    this.#isSeated = known.player !== undefined;
    this.say();
    this.#show(link);
  }

  #show(link: Link): void {
    const { board } = this;
    const { player } = this.#drawn;
    const { colors } = this.visit.start;
    this.#drawn.link = link;
    this.#slot.write({ link: writeLink(link), player: this.#isSeated ? player : undefined });
    this.remember(link);
    if (!board) return;
    // Each device plays the computer's turns that follow its own, before the link is sent on.
    const isOver = this.#hasEnded(playOn(this.visit.start, link.moves));
    const computers = [...link.computers, ...(isOver ? [] : link.resigned)];
    board.computer = computers.map((each) => colors[each]);
    board.seat = player === undefined ? [] : [colors[player]];
    board.sync(link.moves, link);
  }
}
