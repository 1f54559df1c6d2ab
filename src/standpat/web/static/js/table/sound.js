/** Table sounds, made from noise and sine waves. */

import { prefs } from "../lib/prefs.js";

/** @import { Frame } from "../protocol.js" */

/** @type {AudioContext | null} */
let audio = null;

/** Browsers let sound start only from a tap or a key, so call this from one. */
export function allowSound() {
  audio ??= new AudioContext();
  return audio.resume();
}

for (const type of ["click", "keydown"]) {
  addEventListener(type, () => (prefs.sound || prefs.turnAlert) && allowSound());
}

/**
 * @param {AudioContext} context
 * @param {number} at
 * @param {number} length
 * @param {number} volume
 */
function fadeOut(context, at, length, volume) {
  const gain = context.createGain();
  gain.gain.setValueAtTime(volume, at);
  gain.gain.exponentialRampToValueAtTime(0.001, at + length);
  gain.connect(context.destination);
  return gain;
}

/**
 * @param {number[]} pitches One after another.
 * @param {number} length
 */
function tones(pitches, length) {
  if (audio?.state !== "running") return;
  for (const [index, frequency] of pitches.entries()) {
    const at = audio.currentTime + index * 0.1;
    const wave = new OscillatorNode(audio, { frequency });
    wave.connect(fadeOut(audio, at, length, 0.13));
    wave.start(at);
    wave.stop(at + length);
  }
}

/**
 * @param {number} count
 * @param {number} frequency
 * @param {number} length
 */
function taps(count, frequency, length) {
  if (audio?.state !== "running") return;
  const buffer = audio.createBuffer(1, Math.ceil(audio.sampleRate * length), audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  for (let index = 0; index < count; index++) {
    const at = audio.currentTime + index * (length + 0.02 + Math.random() * 0.02);
    const noise = new AudioBufferSourceNode(audio, { buffer });
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: 2.5 });
    noise.connect(filter).connect(fadeOut(audio, at, length, 600 / (frequency + 300) + 0.3));
    noise.start(at);
  }
}

const card = () => taps(1, 1900, 0.09);
const chip = () => taps(2, 4600, 0.03);
const knock = () => taps(2, 220, 0.08);
const rattle = () => taps(7, 2600, 0.035);
const groan = () => tones([262, 196], 0.4);

/** @type {Partial<Record<Frame["kind"], () => void>>} */
// biome-ignore format: one sound a line
const SOUNDS = {
  deal: card, discard: card, fold: card, show: card, stacks: card, house: card, turn: card,
  blind: chip, call: chip, bet: chip, wager: chip, collect: chip, settle: chip, win: chip,
  check: knock, pat: knock,
  shake: rattle, dice: rattle,
  lose: groan, "forced-fold": groan,
};

/**
 * @param {Frame} frame
 * @param {number | null} you
 */
export function playFrame({ kind, seat, shares, scene }, you) {
  if (!prefs.sound) return;
  SOUNDS[kind]?.();
  const paid = scene.players.find((player) => player.seat === you)?.verdict?.outcome === "win";
  const won = shares?.some((share) => share.seat === you);
  if (won || (seat === you && kind === "settle" && paid)) tones([523, 659, 784], 0.5);
}

/** Long enough to be heard over a room's talk. */
export function levelChime() {
  tones([523, 659, 784, 1047, 784, 1047], 2.2);
}

export function chime() {
  tones([660, 880], 0.35);
}
