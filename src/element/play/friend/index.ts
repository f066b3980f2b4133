/** The ways into a game with friends: from the choice of opponent, and from a link. */
import { unlessThrown } from '../../../engine/errors.js';
import type { Game } from '../../../engine/game.js';
import { playOn } from '../../../engine/play-on.js';
import type { BoardElement } from '../../live-room.js';
import type { Host } from '../../shell/host.js';
import { LinkMode } from './by-link.js';
import { type Agreement, boardOf, digestOf, type Link, randomId, readLink } from './link.js';
import { LiveMode } from './live.js';
import type { FriendMode, Parameter } from './mode.js';
import { FRIEND_STRINGS } from './strings.js';

/** The page's board, on which a game with friends takes the place of its own. */
export interface Venue {
  readonly host: Host;
  /** Undefined if the board cannot be set up for this edition. */
  startFor(edition: Agreement): Game | undefined;
  enter(create: (host: Host) => FriendMode): void;
  /** Goes back to the board's own game. */
  leave(): void;
  /** Tells the reader why a link cannot be opened. */
  refuse(message: string): void;
}

/** A room's name is all that keeps strangers out, so it has 130 random bits. */
const ID_LENGTHS = { 'blokus-game': 8, 'blokus-live': 22 };

/** The boards around an element that offer a choice of opponent. */
const boardsBeside = (element: Element): BoardElement[] =>
  [...(element.getRootNode() as ParentNode).querySelectorAll('blokus-board')].filter(
    ({ mode, seat, controls }) =>
      mode === 'play' && !seat && (controls?.includes('opponent') ?? true),
  );

/** How a link names a board: by its `id`, or else by its place among the others. */
const nameOf = (board: Element, boards: Element[]): string =>
  board.id ? digestOf(board.id, 3) : String(boards.filter(({ id }) => !id).indexOf(board));

function enter(venue: Venue, parameter: Parameter, link: Link, player?: number): void {
  const start = venue.startFor(link);
  if (!start || !unlessThrown(() => playOn(start, link.moves))) {
    return venue.refuse(venue.host.wordsFor(FRIEND_STRINGS)('linkForOther'));
  }
  const open = (next: Link) => enter(venue, parameter, next);
  const Kind = parameter === 'blokus-live' ? LiveMode : LinkMode;
  venue.enter((host) => new Kind(host, { link, start, player, open, leave: venue.leave }));
}

/** Begins a game, with the reader as one of its players. */
export function begin(venue: Venue, parameter: Parameter, setup: Agreement, player: number): void {
  const { element } = venue.host;
  const board = nameOf(element, boardsBeside(element));
  const id = randomId(ID_LENGTHS[parameter]);
  enter(venue, parameter, { ...setup, board, id, moves: [], resigned: [] }, player);
}

/** Opens a link on the board that it names. If there is none such, the page's first has it. */
export function openLink(venue: Venue, parameter: Parameter, text: string): void {
  const { element } = venue.host;
  const boards = boardsBeside(element);
  const meant = boards.find((each) => nameOf(each, boards) === boardOf(text)) ?? boards[0];
  if (meant !== element) return;
  const link = readLink(text);
  if (typeof link === 'string') venue.refuse(venue.host.wordsFor(FRIEND_STRINGS)(link));
  else enter(venue, parameter, link);
  void element.updateComplete.then(() => element.scrollIntoView({ block: 'nearest' }));
}
