/** A soft sound and a vibration, which tell the player that the turn has come. */

import { preference } from "../base/preferences.js";

/** Hertz. */
const NOTES = [659, 880];
/** Seconds. */
const [BETWEEN_NOTES, FADE] = [0.09, 0.5];

/** @type {AudioContext | null} a browser lets a page have one only after a tap or a key */
let audio = null;
let timer = 0;

/** A context that runs keeps the phone's sound awake, so it does so only for a moment. */
function wake() {
  audio?.resume().catch(() => {});
  clearTimeout(timer);
  timer = setTimeout(() => audio?.suspend(), 2000);
}

function prepare() {
  if (audio || preference("sound") === "off") return;
  audio = new AudioContext();
  wake();
}

export function chime() {
  if (!audio || preference("sound") === "off") return;
  navigator.vibrate?.(40);
  wake();
  for (const [at, frequency] of NOTES.entries()) {
    const start = audio.currentTime + at * BETWEEN_NOTES;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    tone.connect(volume).connect(audio.destination);
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.07, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + FADE);
    tone.start(start);
    tone.stop(start + FADE);
  }
}

addEventListener("click", prepare);
addEventListener("keydown", prepare);
