/** The writer's own solution. Laying a piece puts it in the reader's hand, so it builds the puzzle. */
import { figureOf } from '../../draw/figure.js';
import type { Move } from '../../engine/move.js';
import { handOf } from '../../engine/pieces.js';
import { colorsToPlace } from '../../engine/position.js';
import { after, playable } from '../../puzzle/task.js';
import type { Conflict, Tool } from '../board/tool.js';
import { buttonView } from '../controls.js';
import {
  type LegalLine,
  legalLineOf,
  movesText,
  type Setup,
  withFullHands,
} from '../setup/setup.js';

export const writtenSolution = ({ game, form }: Setup): LegalLine =>
  legalLineOf(game, form.value.solution ?? '', true);

export function solutionTool(setup: Setup): Tool {
  const { position, game, rules, form } = setup;
  const { played } = writtenSolution(setup);
  const start = withFullHands(game.position);

  /** A piece that hung on one that has gone leaves the solution, but stays in the hand. */
  const lay = (gone?: Move, added?: Move) => {
    const hands = { ...position.layout.hands };
    if (added) hands[added.color] = setup.heldBy(added.color) | handOf([added.piece]);
    else if (gone) hands[gone.color] = setup.heldBy(gone.color) & ~handOf([gone.piece]);
    if (gone && !hands[gone.color]) delete hands[gone.color];
    const moves = [...played.filter((move) => move !== gone), ...(added ? [added] : [])];
    setup.rearrange({ hands }, { solution: movesText(playable(start, moves, rules)) });
  };
  const figure = figureOf(
    setup.gameAt(after(start, played)),
    {},
    played.at(-1)?.color ?? game.turn,
  );
  return {
    label: 'Solution',
    icon: 'right',
    help: 'Lay the solution that you want, by the rules. Each piece joins the reader’s hand.',
    figure: { ...figure, faded: game.position.pieces },
    pieces: {
      rule: 'legal',
      colors: setup.colors,
      movable: played,
      place: (move, replaced) => lay(replaced, move),
      remove: lay,
    },
    panel: played.length
      ? buttonView('Forget my solution', () => form.change({ solution: undefined }))
      : undefined,
  };
}

/** What keeps a reader's board from taking the solution. `found` are some that the solver knows. */
export function solutionConflicts(
  setup: Setup,
  found: readonly (readonly Move[])[] = [],
): Conflict[] {
  const { form } = setup;
  const { game, played, fault } = writtenSolution(setup);
  const forget = { 'Forget my solution': () => form.change({ solution: undefined }) };
  if (fault)
    return [
      { text: `Your solution no longer works. ${fault.why}`, cells: fault.cells, mends: forget },
    ];
  const left = colorsToPlace(game.position, game.colors).flatMap((color) =>
    game.position.hand(color),
  );
  if (!played.length || !left.length) return [];
  const whole = found.find((moves) => played.every((move) => moves.includes(move)));
  const finish = whole && { 'Finish it for me': () => form.change({ solution: movesText(whole) }) };
  return [
    {
      text: `Your solution has yet to place ${left.join(', ')}.`,
      cells: [],
      mends: { ...finish, ...forget },
    },
  ];
}
