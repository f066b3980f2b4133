/** Puts the demo and the build together in site/. Every URL in it is relative. */
import { cpSync, rmSync } from 'node:fs';

rmSync('site', { recursive: true, force: true });
// The examples are projects of their own, which install the package.
cpSync('demo', 'site', { recursive: true, filter: (path) => !/^demo.examples/.test(path) });
cpSync('dist', 'site', { recursive: true, filter: (path) => !path.endsWith('.d.ts') });
