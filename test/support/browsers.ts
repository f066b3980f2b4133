/** How the test runner starts each engine. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromeLauncher, puppeteerCore } from '@web/test-runner-chrome';
import { chromiumOptions } from './chromium.js';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

function which(debianPackage, ...commands) {
  const script = commands.map((command) => `command -v ${command}`).join(' || ');
  try {
    return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim();
  } catch {
    console.error(`${commands[0]} was not found. On Debian: apt-get install ${debianPackage}`);
    process.exit(1);
  }
}

/** Starts a program that ends with this one. */
function startService(path, args, options) {
  const service = spawn(path, args, options);
  process.on('exit', () => service.kill());
  return service;
}

const chromium = () => chromeLauncher({ launchOptions: chromiumOptions() });

const firefox = () =>
  chromeLauncher({
    puppeteer: puppeteerCore,
    launchOptions: {
      browser: 'firefox',
      executablePath: which('firefox-esr', 'firefox-esr', 'firefox'),
      extraPrefsFirefox: {
        'app.normandy.enabled': false,
        'datareporting.policy.dataSubmissionEnabled': false,
        'general.smoothScroll': false,
        'network.captive-portal-service.enabled': false,
        'network.connectivity-service.enabled': false,
        // Whatever background service remains finds no host but this one.
        'network.dns.disabled': true,
        'toolkit.telemetry.enabled': false,
        // A fine pointer that hovers, as on a desktop.
        'ui.primaryPointerCapabilities': 6,
        'ui.allPointerCapabilities': 6,
      },
    },
  });

/** WebKitGTK has no headless mode, so it gets a display of its own. */
async function virtualDisplay() {
  const args = ['-displayfd', '1', '-screen', '0', '1920x1600x24', '-nolisten', 'tcp'];
  const xvfb = startService(which('xvfb', 'Xvfb'), args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data');
  return `:${parseInt(number)}`;
}

async function webkit() {
  const { webdriverLauncher } = await import('@web/test-runner-webdriver');
  const driver = which('webkit2gtk-driver', 'WebKitWebDriver');
  const env = { ...process.env, DISPLAY: await virtualDisplay(), GDK_BACKEND: 'x11' };
  const port = await freePort();
  startService(driver, [`--port=${port}`], { env, stdio: 'ignore' });
  const answers = () => fetch(`http://127.0.0.1:${port}/status`).then(Boolean, () => false);
  for (let tries = 0; tries < 300 && !(await answers()); tries++) await sleep(100);
  return webdriverLauncher({
    hostname: '127.0.0.1',
    port,
    capabilities: {
      browserName: 'MiniBrowser',
      // Input that is sent while a page still loads would leave its navigation unanswered for good.
      pageLoadStrategy: 'none',
      'wdio:enforceWebDriverClassic': true,
    },
  });
}

export function launcherFor(name) {
  const launchers = { chromium, firefox, webkit };
  if (name in launchers) return launchers[name]();
  console.error(`ENGINE is chromium, firefox or webkit, not "${name}".`);
  process.exit(1);
}
