import type { LessonWords } from './strings.js';

const ENDGAME = 'BBYYYY.Y/.BBY..YY/.B.BB..Y/..BBB.RG/.....RRG/G....RGG/G..GGGRR/GGG.G.RR';

/** The steps, each named as its strings are, in the form that authors write. */
const RULES = {
  pieces: `done: turn
    blue: all/......./......./......./......./......./......./.......`,
  start: `done: place
    blue: V3 L4 T4 P5/......./......./......./......./......./......./.......`,
  corners: `done: place
    marks: b2-c3
    blue: I2 O4 L4/......./......./......./......./B....../B....../BBB....`,
  others: `done: touch red
    blue: I3 L4 T4/......./....RR./....R../....R../.B...RR/BB....R/B......`,
  pass: `done: pass
    blue: V3 O4 X5/${ENDGAME}`,
  count: `done: answer 9
    choices: 2, 7, 9
    blue: V3 O4 X5/${ENDGAME}
    moves: b3,c3,b4`,
  practice: `done: play
    scoring: none
    computer: yellow red green
    level: easy`,
};

const STRATEGY = {
  middle: `done: cover e5
    marks: e5
    blue: O4 T4 W5/........./........./........./........./........./........./.B......./BB......./B........`,
  open: `done: opens 5
    show: gains
    blue: O4 F5/......../......../......../......../......../......../BB....../B.......`,
  block: `done: blocks 2
    show: gains red:corners
    blue: I3 L4/......RR/......RR/....RR../....R.../......../.BB...../.B....../BB......`,
  big: `done: all
    blue: I2 P5/BB....YY/.B....Y./BB.GGGYY/..BGYYGG/BBBG.YYG/BGG..YGG/GG...RRR/GRRRR..R`,
  single: `done: all I1
    blue: I1 V3/....RRR/......R/YY...../Y....../.B...../BB...../B......`,
  advanced: `done: answer −8
    choices: 8, −2, −8
    blue: V3 L4 T4/${ENDGAME}
    moves: b3,c3,b4`,
  two: `done: all
    players: 2
    blue: L4/red: V3/BB...YY/B.....Y/......./......./......./G....../GG..RRR`,
  three: `done: place
    players: 3
    green: L4 T4/BB...YY/B.....Y/......./......./......./G....../GG..RRR`,
};

/** Two colours, with the hands that are listed. Each has only one right first move. */
const EXERCISES = {
  wall: `done: move c1,c2,c3,c4,c5
    blue: F5 I5/yellow: L4 I5/BBBB.../.B..BBB/....YB./....YYY/....Y../.....YY/.....YY`,
  threat: `done: move a4,a5
    marks: a6 a5-c5 b4
    blue: I2 W5/yellow: V3 F5/BB...../.BBB.../....B../..BBB../..YYB../.YY.Y../.Y..YYY`,
  shared: `done: best
    blue: L4 P5/yellow: V3 V5/B....../B....../BBB..B./...BBB./..YYYB./...Y.YY/.....YY`,
  small: `done: best
    blue: I1 T5 W5/yellow: I2 V3 L5/BB...../.BB..../...B.YY/..BBB.Y/...B..Y/....YY./....YYY`,
  room: `done: best
    blue: V3 I5/yellow: T4 F5/BB...../.BB..../.B.BB../..BB..Y/..YYY.Y/..Y..YY/......Y`,
  gap: `done: win
    blue: I1 W5/yellow: O4 W5
    BB....../.BBB.B../BYYYBB../B.Y..BB./B..YYY../BBYY..YY/......YY/.......Y`,
  race: `done: win
    blue: I1 O4 V5/yellow: V3 T4 L5/BB...../.BBYY../.B..YY./..B...Y/..B...Y/..BB.YY/......Y`,
  final: `done: win
    blue: V3 O4 L5/yellow: I2 I4 T5/B....../BB.B.../BB.BB../..BB.../..Y..../.YYY..Y/..Y.YYY`,
};

const GAME = {
  game: `done: play
    computer: yellow
    level: easy`,
};

type StepName = keyof (typeof RULES & typeof STRATEGY & typeof EXERCISES & typeof GAME);

/** The built-in lesson, in the reader's language. Places are stored by number: add steps last. */
export function builtInLesson(words: LessonWords): string {
  const line = (start: string, key: Parameters<LessonWords>[0]) =>
    `${start} ${words(key).replace(/[^\S\u00a0]+/g, ' ')}`;
  const wrongTries: Partial<Record<StepName, string[]>> = {
    count: [line('wrong: 2 -', 'countedPieces'), line('wrong: 7 -', 'countWrong')],
    advanced: [line('wrong: −2 -', 'countedPieces'), line('wrong: 8 -', 'advancedWrong')],
    wall: [line('wrong: d1,d2,d3,d4,d5 c4,c5,c6,d6 -', 'wallWrong'), line('retry:', 'wallRetry')],
    threat: [
      line('wrong: g5,f6,g6,e7,f7 b4,a5,b5,c5,a6 -', 'threatWrong'),
      line('retry:', 'threatRetry'),
    ],
  };
  const stepsOf = (steps: Partial<Record<StepName, string>>, rules = '') =>
    (Object.keys(steps) as StepName[]).flatMap((name) => [
      line('step:', `${name}Title`),
      line('text:', `${name}Text`),
      line('praise:', `${name}Praise`),
      ...(wrongTries[name] ?? []),
      rules,
      steps[name],
    ]);
  return [
    line('chapter:', 'rulesChapter'),
    ...stepsOf(RULES),
    line('chapter:', 'strategyChapter'),
    ...stepsOf(STRATEGY),
    line('chapter:', 'exerciseChapter'),
    ...stepsOf(EXERCISES, 'variant: duo'),
    line('chapter:', 'gameChapter'),
    ...stepsOf(GAME, 'variant: duo'),
  ].join('\n');
}
