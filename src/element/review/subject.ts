import type { Game } from '../../engine/game.js';
import type { Line, Stop } from '../../sgf/line.js';
import type { GameTree } from '../../sgf/tree.js';
import type { Seats } from '../ui/players.js';

/** What a game or a replay hands over to be reviewed. */
export interface Subject {
  readonly stops: readonly Pick<Stop, 'game' | 'move' | 'moveCount'>[];
  /** The stop to show first. */
  readonly index: number;
  /** What the download is made from. Its line ends with the stops. */
  readonly source: Game | { readonly tree: GameTree; readonly line: Line };
  seats(): Seats;
  leave(): void;
}

/** For the states of a game that was played here, shown from its end. */
export const subjectOf = (games: readonly Game[]): Omit<Subject, 'seats' | 'leave'> => ({
  stops: games.map((game, index) => ({
    game,
    move: index ? game.lastMove : undefined,
    moveCount: game.moves.length,
  })),
  index: games.length - 1,
  source: games[games.length - 1],
});
