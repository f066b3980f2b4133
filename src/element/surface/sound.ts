import type { Host } from '../shell/host.js';
import { type Action, action } from '../ui/controls.js';
import { SURFACE_STRINGS } from './strings.js';

/** What the reader has chosen for a board. It wins over the `sound` attribute. */
const choices = new WeakMap<Element, boolean>();

const isOn = ({ element, settings }: Host): boolean => choices.get(element) ?? settings.sound;

export function chooseSound(host: Host, on: boolean): void {
  choices.set(host.element, on);
  host.requestUpdate();
}

/** The reader's switch. Switching it on gives a click, so that they hear what they chose. */
export function soundAction(host: Host, chosen?: (on: boolean) => void): Action {
  const pressed = isOn(host);
  const run = () => {
    chooseSound(host, !pressed);
    chosen?.(!pressed);
    click(host);
  };
  return action(host.wordsFor(SURFACE_STRINGS), 'sound', run, { pressed });
}

/** A browser allows only a few, so all boards share one. */
let audio: AudioContext | undefined;

const CLICK_SECONDS = 0.05;

/** The quiet click of a piece on the board, after a `delay` in seconds, if sound is on. */
export function click(host: Host, delay = 0): void {
  // Before the reader's first gesture a browser holds sounds back, and would play them all at once.
  if (!isOn(host) || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  void audio.resume();
  const start = audio.currentTime + delay;
  const end = start + CLICK_SECONDS;
  const tone = new OscillatorNode(audio, { type: 'triangle' });
  const volume = new GainNode(audio);
  tone.frequency.setValueAtTime(1100, start).exponentialRampToValueAtTime(220, end);
  volume.gain.setValueAtTime(0.15, start).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  tone.start(start);
  tone.stop(end);
}
