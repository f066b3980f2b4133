/** Writes release/: the demo site with every download in it, to be hosted as it is. */
import { cpSync, readFileSync, rmSync } from 'node:fs';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
if (!readFileSync('CHANGELOG.md', 'utf8').includes(`\n## ${version}\n`)) {
  console.error(`CHANGELOG.md says nothing of version ${version}.`);
  process.exit(1);
}

rmSync('release', { recursive: true, force: true });
cpSync('site', 'release', { recursive: true, filter: (path) => !path.endsWith('.map') });
for (const file of ['LICENSE', 'CHANGELOG.md']) cpSync(file, `release/${file}`);
console.log(`Version ${version} is in release/. Host that folder anywhere.`);
