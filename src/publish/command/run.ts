import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { wrap } from '../../draw/wrap.js';
import { quote } from '../../engine/errors.js';
import { messageOf } from '../messages.js';
import { annotate } from './annotate.js';
import { check } from './check.js';
import { type Call, checkLanguage, type Command, EXIT, flagsOfSettings } from './command.js';
import { feed } from './feed.js';
import { prerender } from './prerender.js';
import { render } from './render.js';
import { sheet } from './sheet.js';
import { solve } from './solve.js';
import { type Streams, Terminal, UsageError } from './terminal.js';

const COMMANDS = new Map(
  Object.entries({ render, prerender, sheet, feed, solve, check, annotate }),
);

const table = (rows: readonly (readonly [string, string])[]): string =>
  rows.map(([name, meaning]) => `  ${name.padEnd(16)}${meaning}`).join('\n');

const HELP = `Usage: blokus-board COMMAND [FILE] [FLAGS]

${table([...COMMANDS].map(([name, { summary }]) => [name, summary]))}

blokus-board COMMAND --help lists a command's flags. The exit code is 0 for success, 1 for bad
input and 2 for a bad command line.
`;

function helpOf({ usage, summary, notes, flags, settings }: Command): string {
  const own = table(
    Object.entries(flags).map(([name, [value, meaning]]) => [`--${name} ${value}`, meaning]),
  );
  const names = Object.keys(flagsOfSettings(settings)).map((name) => `--${name}`);
  const attributes =
    names.length &&
    `As the attributes of the same names:\n  ${wrap(names.join(' '), 48).join('\n  ')}`;
  return `${[`Usage: blokus-board ${usage}`, `${summary}\n${notes}`, own, attributes].filter(Boolean).join('\n\n')}\n`;
}

function readCall(command: Command, args: string[]): Call {
  const known = Object.entries({ ...flagsOfSettings(command.settings), ...command.flags });
  const options = Object.fromEntries(
    known.map(([name, [value]]) => [
      name,
      { type: value ? 'string' : 'boolean', multiple: name === 'font' } as const,
    ]),
  );
  try {
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const flags = Object.entries(values).map(([name, value]) => [
      name,
      value === true ? '' : String(value),
    ]);
    return {
      files: positionals,
      flags: Object.fromEntries(flags),
      fonts: [values.font ?? []].flat().map(String),
    };
  } catch (error) {
    // Node follows an unknown option with advice that only misleads here.
    throw new UsageError(messageOf(error).replace(/ To specify a positional.*/s, ''));
  }
}

/** The files that the output must not replace. `-` is standard input, which may be a file too. */
const inputsOf = ({ keepsInput }: Command, { files, flags, fonts }: Call): string[] => [
  ...fonts,
  ...(keepsInput ? [] : [...files, flags.src ?? '-']),
];

function version(): string {
  const manifest = createRequire(import.meta.url)('blokus-board/package.json');
  return `${manifest.version}\n`;
}

/** Runs a command line, and resolves to its exit code. */
export async function run([name, ...args]: string[], streams: Streams): Promise<number> {
  const terminal = new Terminal(streams);
  const command = COMMANDS.get(name);
  const print = (text: string) => terminal.write(undefined, text).then(() => EXIT.done);
  try {
    if (name === '--version') return await print(version());
    if (name === 'help' || [name, ...args].some((word) => word === '--help' || word === '-h')) {
      const subject = command ?? COMMANDS.get(args[0]);
      return await print(subject ? helpOf(subject) : HELP);
    }
    if (command) {
      const call = readCall(command, args);
      const { out, lang } = call.flags;
      if (lang !== undefined) checkLanguage(lang);
      if (out && out !== '-') await terminal.checkOutput(out, inputsOf(command, call));
      return await command.run(call, terminal);
    }
    terminal.tell(
      name === undefined
        ? HELP
        : `${quote(name)} is no command. Use ${[...COMMANDS.keys()].join(', ')}.`,
    );
    return EXIT.badUsage;
  } catch (error) {
    terminal.tell(messageOf(error));
    if (!(error instanceof UsageError)) return EXIT.badInput;
    terminal.tell(`See blokus-board ${name} --help.`);
    return EXIT.badUsage;
  }
}
