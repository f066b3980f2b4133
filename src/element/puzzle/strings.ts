import { DIFFICULTY_NAMES, type Translate } from '../../draw/phrases.js';
import { SURFACE_STRINGS } from '../surface/strings.js';

export const PUZZLE_STRINGS = {
  ...SURFACE_STRINGS,
  ...DIFFICULTY_NAMES,
  puzzle: 'Blokus puzzle',
  difficulty: 'Difficulty',
  puzzleGoal: 'Place them all. Your own pieces meet at corners, and never along a side.',
  chainIntro: 'Chain: each piece leads to the next, corner to corner and never side by side.',
  branchIntro: 'Branch: the pieces spread out, corner to corner and never side by side.',
  pairIntro: 'Pair: two colours need the same room. Each meets itself only at corners.',
  fillIntro: 'Fill: cover every empty square. Each colour meets itself only at corners.',

  mayLift: 'Press a piece that you placed to lift it again.',
  mayLiftOrCross: 'Press a piece that you placed to lift it, or an empty square to cross it out.',
  lifted: 'Lifted {piece}.',
  alsoLifted: {
    one: 'The piece that hung on it went back.',
    other: 'The {count} that hung on it went back.',
  },
  alsoPencilled: {
    one: 'The piece that hung on it stays in pencil.',
    other: 'The {count} that hung on it stay in pencil.',
  },
  pencil: 'Pencil',
  thenPencil: 'It fits, but {color} does not reach it yet. You can pencil it in.',
  pencilledIn: '{piece} is pencilled in. It is played when {color} reaches it, corner to corner.',
  allPencilled: 'The pencilled pieces are not joined up. Lift one, or undo.',
  pencilled: 'pencilled',
  crossedOut: 'crossed out',
  uncrossed: 'no longer crossed out',
  stuck: 'No piece can be played now. Lift one, or undo.',
  restart: 'Restart',
  hint: 'Hint',
  unsolvable: 'This puzzle has no solution.',
  giveUp: 'Give up',
  askGiveUp: 'Give up and see the solution?',

  revealed: 'Here is the solution.',
  practiceRun: 'Practice',
  solved: 'Solved!',
  showTimer: 'Timer',

  puzzleNumber: 'Puzzle {number}',
  day: 'Day',
  dayBefore: 'Day before',
  dayAfter: 'Day after',
  weekBefore: 'Week before',
  weekAfter: 'Week after',
  newDay: 'Today’s puzzle is ready when you are.',
  notOutYet: 'The linked puzzle is not out yet where you are. This is the latest.',
  latestPuzzle: 'Latest puzzle',
  statistics: 'Statistics',
  dailyTitle: 'Blokus daily puzzle {number}, {difficulty}',
  weeklyTitle: 'Blokus weekly puzzle {number}, {difficulty}',
  datedTitle: 'Blokus puzzle of {date}, {difficulty}',
  ownTitle: '{title} {number}, {difficulty}',
  tryDifficulty: 'Try {difficulty}',

  choosePuzzle: 'Puzzle',
  puzzleBefore: 'Previous puzzle',
  puzzleAfter: 'Next puzzle',
  packProgress: 'Solved: {count} of {total}.',
  packComing: 'The next puzzle appears on {date}.',
  packNotBegun: 'The first puzzle appears on {date}.',

  another: 'New puzzle',
  askNewPuzzle: 'Leave this puzzle and start a new one?',
  askLeaveOther: 'You have begun the {difficulty} puzzle. Leave it and start a new one?',
};

export type PuzzleWords = Translate<keyof typeof PUZZLE_STRINGS>;
