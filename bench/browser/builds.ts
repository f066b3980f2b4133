/** The builds that are measured side by side: this checkout's two, and an earlier commit's. */
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';

/** The first release, unless `BASELINE` names another commit. */
export const BASELINE = process.env.BASELINE ?? 'e54df2b';

function buildOf(commit: string): string {
  const folder = `node_modules/.cache/blokus-board/${commit}`;
  if (!existsSync(`${folder}/dist/blokus-board.js`)) {
    mkdirSync(folder, { recursive: true });
    execSync(`git archive ${commit} | tar -x -C ${folder}`);
    execSync('npm run build', { cwd: folder });
  }
  return `${folder}/dist`;
}

export const BUILDS = {
  baseline: { folder: buildOf(BASELINE), type: '' },
  'one file': { folder: 'dist', type: '' },
  split: { folder: 'dist/split', type: 'module' },
};

export type Build = keyof typeof BUILDS;
