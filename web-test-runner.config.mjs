/**
 * The browser specs.
 *
 *   npm run test:browser                                  every spec in Chromium, from source
 *   npm run test:browser -- test/element/touch.spec.ts    the files given; also --watch, --coverage
 *   GREP='by keyboard' npm run test:browser               the tests whose names match
 *   ENGINE=firefox npm run test:browser                   or webkit
 *   BUILD=split npm run test:browser                      or bundle: what `npm run build` made
 */
import { inspect } from 'node:util';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { tsImport } from 'tsx/esm/api';

const support = (name) => tsImport(`./test/support/${name}.ts`, import.meta.url);
const { freePort, launcherFor } = await support('browsers');
const { inputPlugin } = await support('drivers');
const { routes } = await support('routes');

const { ENGINE = 'chromium', BUILD = 'source', GREP } = process.env;

/** The exit code of a run that the runner or a browser's driver broke off. No test has failed. */
const BROKEN_OFF = 75;

// Left to itself, the runner would exit with the error still in its buffer of console output.
process.on('uncaughtException', (error) => {
  process.stderr.write(`The run was broken off: ${inspect(error)}\n`);
  process.exit(BROKEN_OFF);
});

/** Mocha's own `grep` would have the runner count every test that it leaves out as a failure. */
const grepPlugin = {
  name: 'grep',
  transform({ path, body }) {
    if (!GREP || !path.endsWith('.spec.ts')) return undefined;
    const matches = `${new RegExp(GREP)}.test(this.currentTest.fullTitle())`;
    return `beforeEach(function () { if (!${matches}) this.skip(); }); ${body}`;
  },
};

export default {
  files: 'test/**/*.spec.ts',
  browsers: [await launcherFor(ENGINE)],
  // This is 127.0.0.1. Given that spelling, the runner would listen on every interface.
  hostname: '127.1',
  port: await freePort(),
  // There is one mouse and one keyboard.
  concurrency: 1,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  plugins: [esbuildPlugin({ ts: true, tsconfig: 'tsconfig.json' }), inputPlugin, grepPlugin],
  middleware: [routes(BUILD)],
  coverageConfig: { include: ['src/element/**'], reportDir: 'coverage/element' },
  // Limits that only a hang reaches: speed is for the benchmarks to judge.
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 900_000,
  testFramework: { config: { timeout: 60_000 } },
  testRunnerHtml: (framework) =>
    `<!doctype html><html lang="en" data-engine="${ENGINE}" data-build="${BUILD}">` +
    `<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Tests</title>` +
    `<body><script type="module" src="${framework}"></script></body></html>`,
};
