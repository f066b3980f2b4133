/**
 * Runs the browser specs.
 *
 *   npm run test:browser                                  every spec in Chromium, from source
 *   npm run test:browser -- test/element/play.spec.ts     the files given
 *   npm run test:browser -- --grep 'by keyboard'          the tests whose names match
 *   npm run test:browser -- --browser firefox             or webkit
 *   npm run test:browser -- --bundle                      against what `npm run build` made
 */
import { parseArgs } from 'node:util';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { startTestRunner } from '@web/test-runner';
import { freePort, launcherFor } from './browsers.js';
import { inputPlugin } from './drivers.js';
import { routes } from './routes.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    browser: { type: 'string', default: 'chromium' },
    bundle: { type: 'boolean', default: false },
    grep: { type: 'string' },
  },
});

/** Mocha's own `grep` would have the runner count every test that it leaves out as a failure. */
const grepPlugin = {
  name: 'grep',
  transform({ path, body }) {
    if (!values.grep || !path.endsWith('.spec.ts')) return undefined;
    const matches = `${new RegExp(values.grep)}.test(this.currentTest.fullTitle())`;
    return `beforeEach(function () { if (!${matches}) this.skip(); }); ${body}`;
  },
};

await startTestRunner({
  readCliArgs: false,
  readFileConfig: false,
  config: {
    files: positionals.length ? positionals : 'test/{element,release,support}/**/*.spec.ts',
    browsers: [await launcherFor(values.browser)],
    hostname: '127.0.0.1',
    port: await freePort(),
    // There is one mouse and one keyboard.
    concurrency: 1,
    nodeResolve: { exportConditions: ['browser', 'production'] },
    plugins: [esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }), inputPlugin, grepPlugin],
    middleware: [routes(values.bundle)],
    // Limits that only a hang reaches: speed is for the benchmarks to judge.
    browserStartTimeout: 120_000,
    testsStartTimeout: 120_000,
    testsFinishTimeout: 900_000,
    testFramework: { config: { timeout: 60_000 } },
    testRunnerHtml: (framework) =>
      `<!doctype html><html lang="en" data-engine="${values.browser}"><meta charset="utf-8">` +
      `<meta name="viewport" content="width=device-width"><title>Tests</title>` +
      `<body><script type="module" src="${framework}"></script></body></html>`,
  },
});
