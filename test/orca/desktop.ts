/** A desktop with no screen and no sound, on which Orca reads Chromium aloud into its log. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { chromiumOptions } from '../support/chromium.js';

/** Only a run that fails waits this long. */
const PATIENCE_MS = 120_000;

/** Orca reads this file at its start. The log goes to its output, a line at a time. */
const CUSTOMIZATIONS = `
import sys
from orca import debug, settings
sys.stdout.reconfigure(line_buffering=True)
debug.debugFile = sys.stdout
debug.debugLevel = debug.LEVEL_INFO
settings.speechServerFactory = None
settings.speechFactoryModules = []
settings.enableBraille = settings.enableSound = settings.enableKeyEcho = False
settings.sayAllOnLoad = False
`;

const SPEECH = /SPEECH OUTPUT: '(.*?)'(?: ?\{| voice=| ?None| ?\[|\s*$)/;

export class Desktop {
  /** All that Orca has said. */
  speech = '';
  /** How much of that the test has listened to. */
  #heard = 0;
  #onSpeech = () => {};
  #home = mkdtempSync(join(tmpdir(), 'orca-'));
  #env = { PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: this.#home, XDG_RUNTIME_DIR: this.#home };
  #programs = [];

  constructor() {
    process.once('exit', () => this.#kill());
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));
  }

  async open(url) {
    const env = this.#env;
    const screen = '-displayfd 1 -nolisten tcp -screen 0 1000x1000x24'.split(' ');
    env.DISPLAY = `:${await firstLineOf(this.#start('Xvfb', screen))}`;
    const bus = ['--session', '--print-address', `--address=unix:dir=${this.#home}`];
    env.DBUS_SESSION_BUS_ADDRESS = await firstLineOf(this.#start('dbus-daemon', bus));
    this.#start('openbox', []).stdout.resume();

    const preferences = join(this.#home, '.local/share/orca');
    mkdirSync(preferences, { recursive: true });
    writeFileSync(join(preferences, 'orca-customizations.py'), CUSTOMIZATIONS);
    createInterface(this.#start('orca', []).stdout).on('line', (line) => {
      const said = SPEECH.exec(line)?.[1].trim();
      if (said) this.speech += `${said}\n`;
      this.#onSpeech();
    });
    await this.hear(/Screen reader on/);

    const { executablePath, args } = chromiumOptions();
    const own = [
      '--force-renderer-accessibility',
      '--no-first-run',
      '--disable-gpu',
      '--test-type',
    ];
    env.ACCESSIBILITY_ENABLED = '1';
    this.#start(executablePath, [...args, ...own, `--app=${url}`]).stdout.resume();
  }

  /** Presses keys, which have xdotool's names. */
  async press(...keys) {
    await promisify(execFile)('xdotool', ['key', ...keys], { env: this.#env });
  }

  /** Waits until Orca has said this, later than whatever was waited for before. Gives the match. */
  hear(pattern) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new Error(`Orca did not say ${pattern}. It said:\n${this.speech.slice(-2000)}`));
      }, PATIENCE_MS);
      this.#onSpeech = () => {
        const match = pattern.exec(this.speech.slice(this.#heard));
        if (!match) return;
        this.#heard += match.index + match[0].length;
        this.#onSpeech = () => {};
        clearTimeout(timer);
        resolve(match);
      };
      this.#onSpeech();
    });
  }

  async close() {
    const running = this.#programs.filter((each) => each.pid && !hasEnded(each));
    const ends = running.map((each) => once(each, 'exit'));
    this.#kill();
    await Promise.all(ends);
    rmSync(this.#home, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Each program leads a process group, which also holds whatever it starts. */
  #start(command, args) {
    const options = { env: this.#env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] };
    const program = spawn(command, args, options);
    this.#programs.push(program);
    return program;
  }

  #kill() {
    for (const { pid, spawnfile } of this.#programs.splice(0).reverse()) {
      try {
        // Xvfb is given the time to remove its socket.
        process.kill(-pid, spawnfile === 'Xvfb' ? 'SIGTERM' : 'SIGKILL');
      } catch {
        // It has ended already.
      }
    }
  }
}

const hasEnded = ({ exitCode, signalCode }) => exitCode !== null || signalCode !== null;

const firstLineOf = async ({ stdout }) => (await once(createInterface(stdout), 'line'))[0];
