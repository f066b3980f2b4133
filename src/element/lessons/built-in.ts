import type { Words } from '../strings.js';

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

type StepName = keyof typeof RULES | keyof typeof STRATEGY;

/** The built-in lesson, in the reader's language. */
export function builtInLesson(words: Words): string {
  const line = (label: string, key: Parameters<Words>[0]) =>
    `${label}: ${words(key).replace(/\s+/g, ' ')}\n`;
  const chapter = (
    title: 'rulesChapter' | 'strategyChapter',
    steps: Partial<Record<StepName, string>>,
  ) =>
    line('chapter', title) +
    (Object.keys(steps) as StepName[])
      .map(
        (name) =>
          line('step', `${name}Title`) +
          line('text', `${name}Text`) +
          line('praise', `${name}Praise`) +
          steps[name],
      )
      .join('\n');
  return `${chapter('rulesChapter', RULES)}\n${chapter('strategyChapter', STRATEGY)}`;
}
