/** Projects outside the checkout that install the package, as its users' do. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const scratch = mkdtempSync(join(tmpdir(), 'blokus-board-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** What the command prints. If it fails, that is the error's message. */
export function run(cwd, command, ...args) {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

const packed = run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', scratch);
export const TARBALL = join(scratch, packed.trim().split('\n').pop());

/** The folder of a new copy of an example, or of an empty project. */
export function copyOf(example = '') {
  const folder = mkdtempSync(join(scratch, 'project-'));
  if (example) cpSync(`demo/examples/${example}`, folder, { recursive: true });
  else writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

/** The same with these packages installed. */
export function project(packages, example = '') {
  const folder = copyOf(example);
  run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...packages);
  return folder;
}

/** Runs a module in the project, and returns what it prints. */
export const evaluate = (folder, code) =>
  run(folder, 'node', '--input-type=module', '-e', code).trim();
