/** Installs the dependencies on first use, so that every npm command works in a fresh clone. */
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// The marker is npm's own, written last. Skipping scripts skips `prepare`, a build that may not be wanted.
if (!existsSync('node_modules/.package-lock.json'))
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
