import { spawnSync } from 'node:child_process';

/** Runs a command line, and ends this program if it fails. npm has put the tools on the path. */
export function run(command) {
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
