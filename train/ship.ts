// Writes a run's weights as source files.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { type Run, weightsOf } from './run.js';

export async function ship(run: Run, folder = 'src/computer/weights'): Promise<void> {
  const style = await resolveConfig(import.meta.url);
  for (const [name, constants] of Object.entries(weightsOf(run))) {
    const filepath = `${folder}/${name}.ts`;
    const text = [
      `// Made by \`npm run train -- --seed ${JSON.stringify(run.seed)} --rounds ${run.rounds}\`.`,
      ...Object.entries(constants).map(
        ([key, value]) => `export const ${key} = ${sourceOf(value)};`,
      ),
    ].join('\n\n');
    writeFileSync(filepath, await format(text, { ...style, filepath }));
  }
}

/** Long texts become templates, so that they can be wrapped. */
const sourceOf = (value: unknown): string =>
  JSON.stringify(value).replace(
    /"([-\d ]{100,})"/g,
    (_, text: string) => `\`\n${text.replace(/(.{1,100})(?: |$)/g, '$1\n')}\``,
  );
