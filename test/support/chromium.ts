/** Finds Chrome or Chromium, installing Debian's if it may, and says how to start it. */
import { spawnSync } from 'node:child_process';
import { puppeteerCore } from '@web/test-runner-chrome';
import { Launcher } from 'chrome-launcher';

const isRoot = process.getuid?.() === 0;

const ADVICE = `The browser tests need Chrome or Chromium, and none was found. Install one:
  Debian          sudo apt-get install chromium
  Fedora          sudo dnf install chromium
  anywhere else   https://www.google.com/chrome/
If you have one in an unusual place, set CHROME_PATH to its executable.`;

function findChromium() {
  try {
    return Launcher.getFirstInstallation();
  } catch {
    // On Linux, finding none is reported by throwing.
    return undefined;
  }
}

function installChromium() {
  const script = 'apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y chromium';
  const [command, ...args] = [...(isRoot ? [] : ['sudo', '-n']), 'sh', '-c', script];
  console.log("No Chrome or Chromium found: trying to install Debian's.");
  spawnSync(command, args, { stdio: 'inherit' });
  return findChromium();
}

export function chromiumOptions() {
  const executablePath = findChromium() ?? installChromium();
  if (!executablePath) {
    console.error(ADVICE);
    process.exit(1);
  }
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      // With the last spec's page cached, the next one's touches can arrive as bare clicks.
      '--disable-back-forward-cache',
      '--disable-component-update',
      '--disable-quic',
      '--disable-smooth-scrolling',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
      // A headless browser has no mouse unless it is told so, and `(hover: hover)` would be false.
      '--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4',
      // Chromium refuses to start as root with its sandbox on.
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}

/** A Puppeteer browser, for whatever drives whole pages from Node. */
export const launchChromium = () => puppeteerCore.launch(chromiumOptions());
