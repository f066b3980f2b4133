import { reviewGame } from '../../computer/index.js';
import { quote } from '../../engine/errors.js';
import { statedScoring } from '../../markup/settings.js';
import { parseCollection, toSgf } from '../../sgf/index.js';
import { at } from '../messages.js';
import { type Call, type Command, EXIT, LANG, onlyFile, OUT, settingsOfFlags } from './command.js';
import { type Terminal, UsageError } from './terminal.js';

async function run(call: Call, terminal: Terminal): Promise<number> {
  const { flags } = call;
  const scoring = statedScoring(settingsOfFlags(flags));
  const effort = Number(flags.effort ?? 1);
  if (!(effort >= 0.01 && effort <= 100)) {
    throw new UsageError(`--effort cannot be ${quote(flags.effort)}. Use 0.01 to 100.`);
  }
  const { file, text } = await terminal.read(onlyFile(call));
  if (!text.trim()) throw new UsageError('Name a .blksgf file, or pipe one in.');
  const records = at({ file, textLine: 1 }, () => {
    const read = parseCollection(text);
    for (const { error } of read) if (error) throw new Error(error);
    return read;
  });
  const options = { effort, scoring, lang: flags.lang };
  const reviewed = [];
  for (const [index, record] of records.entries()) {
    const name = `Reviewing game ${index + 1} of ${records.length}`;
    reviewed.push(await terminal.during(name, reviewGame(record, options)));
  }
  await terminal.write(flags.out, toSgf(reviewed));
  return EXIT.done;
}

export const annotate: Command = {
  usage: 'annotate [RECORD] [--out reviewed.blksgf]',
  summary:
    'Reviews each game of a file, and marks the moves that lost most, each with a better line.',
  notes: 'With no RECORD it reads standard input. All that the record already says is kept.',
  flags: {
    ...OUT,
    effort: ['NUMBER', 'multiplies the time taken, from 0.01 to 100; the default is 1'],
    ...LANG,
  },
  settings: ['scoring'],
  keepsInput: true,
  run,
};
