import type { Color } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import { restingShape, sizeOf } from '../engine/pieces.js';
import { ownerOf, teamsOf } from '../engine/rules.js';
import { scoreBreakdownOf, squaresLeft, winnersOf } from '../engine/scoring.js';
import type { Phrase } from '../locales/registry.js';
import {
  type Block,
  column,
  flow,
  PANEL_WIDTH,
  panelOf,
  pieceBlock,
  row,
  ruleBlock,
  textBlock,
} from './blocks.js';
import { capitalized, COLOR_NAMES, sentences, type Translate } from './phrases.js';
import type { Panel } from './shapes.js';

export const SCORE_PHRASES = {
  ...COLOR_NAMES,
  countBasic: 'Basic scoring: the lowest score wins.',
  countAdvanced: 'Advanced scoring: the highest score wins.',
  countPractice: 'A practice round: nobody wins.',
  countPlayer: 'Player {number}',
  countOwner: '{name} ({colors})',
  countShared: '{color} (shared): counts for nobody',
  countColor: '{color}: {text}',
  countLeft: { one: '{sum} square left', other: '{sum} squares left' },
  countAllPlaced: 'every piece placed',
  countSingleLast: 'the single square last',
  countWinners: { one: 'Winner: {names}.', other: 'Joint winners: {names}.' },
  countLeaders: 'The game is not over. In the lead: {names}.',
} satisfies Record<string, Phrase>;

type ScoreWords = Translate<keyof typeof SCORE_PHRASES>;

/** One line of the count. Its points stand at the right, under the total that they add up to. */
interface CountLine {
  readonly text: string;
  readonly points?: string;
  /** The colour whose leftover pieces the line counts. */
  readonly hand?: Color;
}

/** A player's name and score, and then how the score comes about. */
type Account = readonly [heading: CountLine, ...lines: CountLine[]];

const signed = (points: number): string => `${points > 0 ? '+' : ''}${points}`.replace('-', '−');

function pointsIn({ rules }: Game, points: number): string | undefined {
  if (rules.scoring === 'none') return undefined;
  return rules.scoring === 'advanced' ? signed(points) : String(points);
}

function leftOf(words: ScoreWords, { position }: Game, color: Color): string {
  const sizes = position.hand(color).map(sizeOf);
  const count = squaresLeft(position, color);
  return words('countLeft', {
    sum: sizes.length > 1 ? `${sizes.join(' + ')} = ${count}` : count,
    count,
  });
}

function linesOf(words: ScoreWords, game: Game, color: Color): CountLine[] {
  const { allPlacedBonus, singleLastBonus, score } = scoreBreakdownOf(game, color);
  if (!allPlacedBonus)
    return [{ text: leftOf(words, game, color), points: pointsIn(game, score), hand: color }];
  const bonuses = [{ text: words('countAllPlaced'), points: signed(allPlacedBonus) }];
  if (singleLastBonus)
    bonuses.push({ text: words('countSingleLast'), points: signed(singleLastBonus) });
  return bonuses;
}

function accountsOf(words: ScoreWords, game: Game, names: readonly string[]): Account[] {
  const { rules, scores } = game;
  const players = teamsOf(rules).map((team, player): Account => {
    const name = names[player];
    const text =
      name === capitalized(words(team[0])) ? name : words('countOwner', { name, colors: team });
    const lines = team.flatMap((color) =>
      linesOf(words, game, color).map((line) =>
        team.length > 1 ? { ...line, text: words('countColor', { color, text: line.text }) } : line,
      ),
    );
    return [{ text, points: pointsIn(game, scores[player]) }, ...lines];
  });
  const shared = game.colors
    .filter((color) => ownerOf(rules, color) === undefined)
    .map((color): Account => [
      { text: capitalized(words('countShared', { color })) },
      { text: leftOf(words, game, color), hand: color },
    ]);
  return [...players, ...shared];
}

function outcomeOf(words: ScoreWords, game: Game, names: readonly string[]): string {
  const best = winnersOf(game.scores, game.rules).map((player) => names[player]);
  if (!best.length) return '';
  return words(game.over ? 'countWinners' : 'countLeaders', { names: best, count: best.length });
}

const POINTS_WIDTH = 4;

function lineBlock(
  { position }: Game,
  { text, points = '', hand }: CountLine,
  bold: boolean,
): Block {
  const width = PANEL_WIDTH - POINTS_WIDTH;
  const left = textBlock(bold ? text : capitalized(text), { bold, anchor: 'start', width });
  const right = textBlock(points, { bold, anchor: 'end' });
  const line = row([left, right], PANEL_WIDTH - left.width - right.width, bold ? 0 : 1);
  const pieces = hand
    ? position.hand(hand).map((piece) => pieceBlock(hand, restingShape(piece)))
    : [];
  return pieces.length ? column([flow(pieces, 0.7), line], 0.3) : line;
}

const RULES = { basic: 'countBasic', advanced: 'countAdvanced', none: 'countPractice' } as const;

/** How a game is counted: each player's leftover pieces, bonuses and total, and who wins. */
export function drawScores(words: ScoreWords, game: Game, given: readonly string[] = []): Panel {
  const names = teamsOf(game.rules).map(
    (team, player) =>
      given[player] ||
      (team.length > 1
        ? words('countPlayer', { number: player + 1 })
        : capitalized(words(team[0]))),
  );
  const rule = words(RULES[game.rules.scoring]);
  const accounts = accountsOf(words, game, names);
  const outcome = outcomeOf(words, game, names);

  const accountBlock = (account: Account) =>
    column(
      [ruleBlock(), ...account.map((line, index) => lineBlock(game, line, index === 0))],
      0.35,
    );
  const whole = column(
    [
      textBlock(rule, { anchor: 'start' }),
      ...accounts.map(accountBlock),
      ruleBlock(),
      textBlock(outcome, { bold: true, anchor: 'start' }),
    ],
    0.4,
  );
  const spoken = ({ text, points }: CountLine) =>
    `${capitalized(text)}${points ? `: ${points}` : ''}.`;
  return panelOf(whole, sentences(rule, ...accounts.flat().map(spoken), outcome));
}
