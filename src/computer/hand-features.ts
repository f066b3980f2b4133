import { fiveCellsOf, layerOf } from '../engine/board.js';
import { lowestBit } from '../engine/cells.js';
import { PIECES, SHAPES, sizeOf } from '../engine/pieces.js';
import type { FeatureList } from './network.js';
import { lazily } from './lazily.js';
import type { Mobility } from './mobility.js';
import { bitCount, type Zone } from './zones.js';

const SIZES = PIECES.map(sizeOf);

/** For each piece, the five cells of each of its shapes. */
const cellsByPiece = lazily(() =>
  PIECES.map((piece) => fiveCellsOf(SHAPES.filter((shape) => shape.piece === piece))),
);

/** With this many places a piece has room enough. */
const PLENTY = 12;

/** From 0 with no choice towards 1 with much. */
const easeOf = (choices: number): number => choices / (choices + 3);

/** Describes how well each piece of a colour fits: now, and in the room that it can claim. */
export function addHand(list: FeatureList, mobility: Mobility, color: number): void {
  const { pieceMoves, claims, inMoves, simulation, height } = mobility;
  const hand = simulation.scoreboard.hands[color];
  const left = -simulation.scoreboard.points[color];
  const claimedRows = rowsOf(claims[3], color, height);
  const reachedRows = rowsOf(inMoves[2], color, height);
  // The first four count squares of the hand.
  let stuck = 0;
  let lost = 0;
  let easy = 0;
  let roomy = 0;
  let choice = 0;
  for (let piece = 0; piece < SIZES.length; piece++) {
    const size = SIZES[piece];
    const held = (hand >> piece) & 1;
    const moves = pieceMoves[color * 32 + piece];
    const places = held && placesIn(claims[3], color, claimedRows, piece, PLENTY);
    if (held && !moves) {
      stuck += size;
      if (!places && !placesIn(inMoves[2], color, reachedRows, piece, 1)) lost += size;
    }
    easy += size * easeOf(moves);
    roomy += size * easeOf(places);
    choice += Math.sqrt(moves);
    list.add(held);
    list.add(easeOf(moves));
    list.add(easeOf(places));
  }
  list.add(Math.sqrt(left) / 4);
  list.add(left / 40);
  list.add(bitCount(hand) / 10);
  list.add(stuck / left);
  list.add(Math.sqrt(stuck) / 4);
  list.add(lost / left);
  list.add(Math.min(lost, 1));
  list.add((2 * easy) / left);
  list.add(easy / 30);
  list.add((2 * roomy) / left);
  list.add(roomy / 30);
  list.add(choice / bitCount(hand) / 3);
  list.add(Math.sqrt(choice) / 6);
}

/** The rows in which a zone has squares, as bits. */
function rowsOf(zone: Zone, color: number, height: number): number {
  let rows = 0;
  for (let row = 0; row < height; row++) if (zone[layerOf(color) + row]) rows |= 1 << row;
  return rows;
}

/** Counts the ways, up to `enough`, in which a piece lies within a zone. See `addPlacements`. */
function placesIn(zone: Zone, color: number, rows: number, piece: number, enough: number): number {
  const cells = cellsByPiece()[piece];
  let count = 0;
  for (let from = 0; from < cells.length; from += 5) {
    const a = cells[from];
    const b = cells[from + 1];
    const c = cells[from + 2];
    const d = cells[from + 3];
    const e = cells[from + 4];
    for (let left = rows; left; left &= left - 1) {
      const at = layerOf(color) + lowestBit(left);
      const origins =
        (zone[at + (a >> 5)] >> a) &
        (zone[at + (b >> 5)] >> b) &
        (zone[at + (c >> 5)] >> c) &
        (zone[at + (d >> 5)] >> d) &
        (zone[at + (e >> 5)] >> e);
      if (origins) count += bitCount(origins);
    }
    if (count >= enough) return enough;
  }
  return count;
}
