/** Installs the dependencies when they are missing or stale, so that every npm command just works. */
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

// The marker is npm's own, written last. Skipping scripts skips `prepare`, a build that may not be wanted.
if (changed('node_modules/.package-lock.json') < changed('package-lock.json'))
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
