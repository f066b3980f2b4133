import { type Cell, cellOf, columnOf, rowOf, squareOf } from '../engine/cells.js';
import { unlessThrown } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { parseMove } from '../engine/move.js';
import { shapeOf } from '../engine/pieces.js';
import type { Position } from '../engine/position.js';
import { colorsOf, type Rules } from '../engine/rules.js';
import { moveMarkIn } from './markup.js';
import { colorIdOf, colorNamed, isMoveName, isSetupName } from './names.js';
import type { Properties, SgfValues } from './tree.js';
import { isFilled, movesIn } from './step.js';

/**
 * A node's properties as the format spells them, since Pentobi reads less than we do. It takes no
 * passes, one move a node, and no piece that one node both removes and adds, so a node may become
 * several. What cannot be read stays as it is, and so does a pass that is marked good or bad, since
 * the mark would mean nothing without it.
 */
export function standardForm(properties: Properties, start: Game, isRoot: boolean): Properties[] {
  const { rules, position } = start;
  const nodes = [new Map<string, SgfValues>()];
  const [node] = nodes;
  const add = (id: string, values: readonly string[]) =>
    values.length && node.set(id, [...(node.get(id) ?? []), ...values]);
  const isMarkedPass = !!moveMarkIn(properties) && !movesIn({ properties }).length;
  let hasMove = false;
  for (const [id, values] of properties) {
    if (isMoveName(id)) {
      if (!values.some(isFilled) && !isMarkedPass) continue;
      if (hasMove) nodes.push(new Map());
      nodes[nodes.length - 1].set(standardId(id, rules), [
        isMarkedPass ? '' : standardMove(values.join()),
      ]);
      hasMove = true;
    } else if (id === 'AE') {
      add(id, values.filter((text) => isWorthRemoving(text, position)).map(standardMove));
    } else if (isSetupName(id)) {
      add(`A${standardId(id[1], rules)}`, values.filter(isFilled).map(standardMove));
    } else if (id === 'PL') {
      add(
        id,
        values
          .slice(0, 1)
          .filter(isFilled)
          .map((value) => standardId(value, rules)),
      );
    } else {
      node.set(id, values);
    }
  }
  return isRoot ? nodes : [...splitRemovals(node), ...nodes];
}

function standardId(id: string, rules: Rules): string {
  const color = colorNamed(id, rules);
  return color && colorsOf(rules).includes(color) ? colorIdOf(color, rules) : id;
}

/** Undefined for text that names no squares. */
function cellsNamed(text: string): Cell[] | undefined {
  const cells = unlessThrown(() => parseMove(text).squares.map(cellOf));
  return cells?.every((cell) => cell >= 0) ? cells.sort((a, b) => a - b) : undefined;
}

const standardMove = (text: string): string => cellsNamed(text)?.map(squareOf).join() ?? text;

const pieceOf = (text: string) => shapeOf(cellsNamed(text) ?? [])?.piece;

/** Removing squares that could be no piece on the board does nothing here, and is an error in Pentobi. */
function isWorthRemoving(text: string, { width, height }: Position): boolean {
  const cells = cellsNamed(text);
  if (!cells) return isFilled(text);
  return !!shapeOf(cells) && cells.every((cell) => columnOf(cell) < width && rowOf(cell) < height);
}

/** Moves to a node of their own the removals of pieces that the node adds somewhere else. */
function splitRemovals(node: Map<string, SgfValues>): Properties[] {
  const removed = node.get('AE');
  if (!removed) return [];
  const added = new Set(
    [...node].flatMap(([id, all]) => (id !== 'AE' && isSetupName(id) ? all : [])),
  );
  const pieces = new Set([...added].map(pieceOf));
  const isMoved = (text: string) => !added.has(text) && pieces.has(pieceOf(text));
  if (!removed.some(isMoved)) return [];
  const others = removed.filter((text) => !isMoved(text));
  if (others.length) node.set('AE', others);
  else node.delete('AE');
  return [new Map([['AE', removed.filter(isMoved)]])];
}
