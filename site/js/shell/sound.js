// Soft sounds, synthesised: nothing to download.
import { settings } from "./settings.js";

/**
 * A tone that glides between two pitches, or noise filtered round them. Times are in seconds.
 * @typedef {[wave: OscillatorType | "noise", start: number, length: number, from: number, to: number, loudness: number]} Voice
 */

/** @param {number[]} pitches @param {number} gap @param {number} length @returns {Voice[]} */
const chime = (pitches, gap, length) =>
  pitches.map((hz, index) => ["sine", index * gap, length, hz, hz, 0.4]);

/** @satisfies {Record<string, Voice[]>} */
const SOUNDS = {
  card: [["noise", 0, 0.09, 2600, 1300, 0.55]],
  shuffle: [0, 0.06, 0.11, 0.17, 0.22].map(
    (at) => /** @type {Voice} */ (["noise", at, 0.07, 2400, 1500, 0.4]),
  ),
  dice: [0, 0.07, 0.16, 0.22, 0.33].map(
    (at) => /** @type {Voice} */ (["noise", at, 0.035, 1900 - at * 2000, 900, 1.3 - at * 2]),
  ),
  hit: [
    ["sine", 0, 0.2, 150, 50, 1],
    ["noise", 0, 0.1, 900, 300, 0.7],
  ],
  blade: [
    ["noise", 0, 0.16, 2500, 6000, 0.45],
    ["sine", 0.04, 0.35, 2350, 2320, 0.1],
    ["sine", 0.04, 0.25, 3510, 3480, 0.06],
  ],
  heal: chime([523, 659, 784], 0.07, 0.3),
  coin: chime([988, 1319], 0.07, 0.3),
  magic: chime([660, 880, 1175, 1568], 0.045, 0.25),
  step: [["noise", 0, 0.05, 500, 250, 0.8]],
  slide: [
    ["noise", 0, 0.38, 260, 160, 1.3],
    ["sine", 0.3, 0.12, 90, 55, 0.6],
  ],
  refuse: [["triangle", 0, 0.14, 190, 150, 0.45]],
  win: chime([392, 523, 659, 784, 1047], 0.11, 0.7),
  lose: chime([330, 294, 247, 196], 0.2, 0.7),
};

const VOLUME = 0.22;

/** @type {{audio: AudioContext, noise: AudioBuffer} | undefined} */
let output;

function openOutput() {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate / 2, audio.sampleRate);
  const samples = noise.getChannelData(0);
  for (let index = 0; index < samples.length; index += 1) samples[index] = Math.random() * 2 - 1;
  return { audio, noise };
}

/** Opening the audio device takes tens of milliseconds: better spent before play than on the first move. */
export function prepareSound() {
  if (settings().sound) output ??= openOutput();
}

/** @param {keyof typeof SOUNDS} name @param {number} [delay] in seconds */
export function playSound(name, delay = 0) {
  if (!settings().sound || navigator.userActivation?.hasBeenActive === false) return;
  output ??= openOutput();
  const { audio, noise } = output;
  if (audio.state === "suspended") audio.resume();
  for (const [wave, offset, length, from, to, loudness] of /** @type {Voice[]} */ (SOUNDS[name])) {
    const start = audio.currentTime + delay + offset;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(audio, { buffer: noise })
        : new OscillatorNode(audio, { type: wave });
    const pitched =
      source instanceof OscillatorNode
        ? source
        : source.connect(new BiquadFilterNode(audio, { type: "bandpass" }));
    const { frequency } = /** @type {OscillatorNode | BiquadFilterNode} */ (pitched);
    frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(loudness * VOLUME, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
    pitched.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}
