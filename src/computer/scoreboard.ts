import { type Game, nextToShare } from '../engine/game.js';
import { type Placement, shapeAt } from '../engine/move.js';
import { handBits, placedBits } from '../engine/position.js';
import { ownerOf, type Rules, sharedPlayerOf, variantOf } from '../engine/rules.js';
import { ALL_PLACED_BONUS, SINGLE_LAST_BONUS, squaresLeft } from '../engine/scoring.js';

/** All of a game but its board: hands, points and the turn. It is mutable. Colours are indexes. */
export class Scoreboard {
  readonly rules: Rules;
  /** For each colour, the player for whom it scores. */
  readonly owners: readonly (number | undefined)[];

  // All that a move changes lies in one array, so that it is copied at once.
  readonly #state = new Int32Array(14);
  readonly hands = this.#state.subarray(0, 4);
  readonly placed = this.#state.subarray(4, 8);
  /** Minus the squares left, plus any bonuses. More is better under every scoring. */
  readonly points = this.#state.subarray(8, 12);
  /** The colour to move, and the player whom the shared colour's rotation reaches next. */
  readonly turns = this.#state.subarray(12, 14);

  constructor(game: Game) {
    const { position, rules, colors, turn = colors[0] } = game;
    this.rules = rules;
    this.owners = colors.map((color) => ownerOf(rules, color));
    colors.forEach((name, color) => {
      this.hands[color] = handBits(position, name);
      this.placed[color] = placedBits(position, name);
      this.points[color] =
        rules.scoring === 'advanced' ? game.scoreOf(name) : -squaresLeft(position, name);
    });
    this.turns.set([colors.indexOf(turn), nextToShare(game)]);
  }

  copy(other: Scoreboard): void {
    this.#state.set(other.#state);
  }

  /** The colour whose turn it is, even if it must pass. */
  get color(): number {
    return this.turns[0];
  }

  get player(): number {
    return this.owners[this.color] ?? this.#sharedPlayer();
  }

  #sharedPlayer(): number {
    return sharedPlayerOf(this.rules, this.turns[1], (color) => Math.max(0, -this.points[color]));
  }

  /** How many colours move before this one. */
  waitOf(color: number): number {
    return (color - this.color + this.owners.length) % this.owners.length;
  }

  endTurn(): void {
    this.turns[0] = (this.color + 1) % this.owners.length;
  }

  /** What a colour would gain by placing its whole hand, if it kept the single square for last. */
  bonusFor(color: number): number {
    const { rules, hands, placed } = this;
    const isPossible =
      rules.scoring === 'advanced' && (hands[color] | placed[color]) === variantOf(rules).pieces;
    return isPossible ? ALL_PLACED_BONUS + (hands[color] & 1) * SINGLE_LAST_BONUS : 0;
  }

  play(color: number, placement: Placement): void {
    const { bit, cells } = shapeAt(placement);
    this.turns[0] = color;
    if (this.owners[color] === undefined) this.turns[1] = this.player + 1;
    this.points[color] += cells.length + (this.hands[color] === bit ? this.bonusFor(color) : 0);
    this.hands[color] ^= bit;
    this.placed[color] |= bit;
    this.endTurn();
  }

  /** How far a player is ahead of the best rival, with some gains for their colours and the rest. */
  leadOf(player: number, ownGains: ArrayLike<number>, rivalGains = ownGains): number {
    const { owners, points } = this;
    let own = 0;
    let best = -Infinity;
    for (let each = 0; each < this.rules.players; each++) {
      const gains = each === player ? ownGains : rivalGains;
      let score = 0;
      for (let color = 0; color < owners.length; color++) {
        if (owners[color] === each) score += points[color] + gains[color];
      }
      if (each === player) own = score;
      else best = Math.max(best, score);
    }
    return own - best;
  }
}

/** For `leadOf`: no colour gains any more. */
export const NO_GAINS = new Float64Array(4);
