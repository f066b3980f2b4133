import type { Move } from '../engine/move.js';
import type { Rules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { moveProperties } from './from-game.js';
import { lineOf, variationsAt } from './line.js';
import { type Markup, propertyOf, type Verdict, verdictIn, VERDICTS } from './markup.js';
import { chainOf, type Properties, type SgfNode } from './node.js';
import { copyingMainLine, type GameTree, readingTree } from './tree.js';

/** What is said of one move. */
export interface Remarks {
  readonly comment?: string;
  readonly verdict?: Verdict;
  readonly markup?: readonly Markup[];
}

/** Other moves from the position before a stop. Its remarks go on the first of them. */
export interface Alternative extends Remarks {
  readonly moves: readonly Move[];
}

export interface Note extends Remarks {
  /** The stop of the main line that it is about. */
  readonly index: number;
  readonly variations?: readonly Alternative[];
}

/**
 * A new tree with notes added to its main line. The writer's own words, verdicts and variations
 * stay, and nothing that is already there is added again.
 */
export function* addingNotes(tree: GameTree, notes: readonly Note[]): Work<GameTree> {
  const { rules } = tree.start;
  const line = lineOf(tree);
  const copies = yield* copyingMainLine(tree.root);
  const depths = new Map<SgfNode, number>();
  for (let node = tree.root; node; node = node.children[0]) depths.set(node, depths.size);

  for (const note of notes) {
    const stop = line.stops[note.index];
    const depth = stop && depths.get(stop.branch.node);
    if (depth === undefined) throw new RangeError(`The main line has no stop ${note.index}.`);
    copies[depth].properties = withRemarks(copies[depth].properties, note);
    const known = [stop.move, ...variationsAt(line, note.index).map((each) => each.stop?.move)];
    const added = (note.variations ?? []).filter(({ moves }) =>
      known.every((move) => move?.color !== moves[0]?.color || `${move}` !== `${moves[0]}`),
    );
    copies[depth - 1]?.children.push(...added.flatMap((each) => nodesFor(each, rules)));
    yield;
  }
  return yield* readingTree({ root: copies[0] }, { scoring: rules.scoring });
}

const nodesFor = (alternative: Alternative, rules: Rules): SgfNode[] =>
  chainOf(
    alternative.moves.map((move, index) =>
      withRemarks(moveProperties(move, rules), index ? {} : alternative),
    ),
  );

function withRemarks(old: Properties, { comment, verdict, markup = [] }: Remarks): Properties {
  const properties = new Map(old);
  const said = old.get('C')?.join('\n') ?? '';
  if (comment && !said.includes(comment)) {
    properties.set('C', [said ? `${said}\n\n${comment}` : comment]);
  }
  if (verdict && !verdictIn(old)) properties.set(VERDICTS[verdict].id, [VERDICTS[verdict].value]);
  for (const [id, values] of markup.map(propertyOf)) {
    properties.set(id, [...new Set([...(properties.get(id) ?? []), ...values])]);
  }
  return properties;
}
