// @ts-check
// The page's sounds. They are synthesised, so there is no file to fetch.

import { preferences } from "./preferences.js";

/** Each note has a pitch in hertz, and a start and a length in seconds. */
const TUNES = {
  move: [[330, 0, 0.07], [165, 0, 0.1]],
  won: [[523, 0.15, 0.2], [659, 0.27, 0.2], [784, 0.39, 0.5]],
  lost: [[392, 0.15, 0.25], [311, 0.35, 0.5]],
  over: [[440, 0.15, 0.2], [440, 0.35, 0.4]],
  low: [[988, 0, 0.1], [988, 0.16, 0.1], [988, 0.32, 0.1]],
  call: [[659, 0, 0.15], [880, 0.12, 0.3]],
};
const VOLUME = 0.18;

/** @type {AudioContext | null} */
let audio = null;

/** Call this during a press, since a browser lets a page begin to sound only then. */
export function wakeSound() {
  if (!preferences.chosen.sound || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!audio || !preferences.chosen.sound) return;
  for (const [frequency, delay, length] of TUNES[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.004);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
