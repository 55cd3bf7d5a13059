// Quiet sounds, synthesised: a card put down or turned, a note for each card home, a chord for a win.

import { HOME, rankOf } from "../rules/index.ts";
import type { Change } from "../rules/types.ts";
import { runningAudio } from "./audio-context.ts";

const PENTATONIC = [0, 2, 4, 7, 9];

export async function playSounds(change: Change | null | undefined, won: boolean) {
  const audio = !document.hidden && (await runningAudio());
  if (!audio) return;
  if (change?.kind === "deal") {
    for (let n = 0; n < 10; n++) cardSound(audio, n * 0.05, 1500 + n * 60);
    return;
  }
  const steps = change?.steps ?? [];
  const pause = Math.min(0.11, 1.7 / steps.length);
  cardSound(audio, 0.05, change?.kind === "undo" ? 700 : 1200);
  steps.forEach(({ to, cards, turned }, n) => {
    // A card that turns over makes a brighter sound than one put down.
    if (turned) cardSound(audio, 0.09 + n * pause * 0.5, 2600);
    if (to === HOME) note(audio, 0.1 + n * pause, rankOf(cards[0]) - 1, 0.25);
  });
  if (!won) return;
  for (const [n, degree] of [5, 7, 8, 10].entries()) {
    note(audio, 0.4 + steps.length * pause + n * 0.11, degree, 1.4);
  }
}

function cardSound(audio: AudioContext, delay: number, pitch: number) {
  const buffer = audio.createBuffer(1, audio.sampleRate / 10, audio.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
  noise.connect(filter).connect(envelope(audio, delay, 0.3, 0.08));
  noise.start(audio.currentTime + delay);
}

function note(audio: AudioContext, delay: number, degree: number, length: number) {
  const semitones = 12 * Math.floor(degree / 5) + PENTATONIC[degree % 5];
  const tone = new OscillatorNode(audio, { frequency: 262 * 2 ** (semitones / 12) });
  tone.connect(envelope(audio, delay, 0.05, length));
  tone.start(audio.currentTime + delay);
  tone.stop(audio.currentTime + delay + length);
}

function envelope(audio: AudioContext, delay: number, level: number, length: number) {
  const start = audio.currentTime + delay;
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(level, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
  volume.connect(audio.destination);
  return volume;
}
