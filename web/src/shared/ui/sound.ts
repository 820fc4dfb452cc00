/** The site's sounds, synthesised so that there is nothing to download. */

import { preference } from "../../model/preference";

export const soundOn = preference("sound", [true, false]);

/** Pitch in hertz, start and length in seconds, and peak gain. */
type Note = [pitch: number, start: number, length: number, gain: number];

const chime = (pitches: number[], step: number, length = 0.5): Note[] =>
  pitches.flatMap((pitch, i): Note[] => [
    [pitch, i * step, length, 0.12],
    [pitch * 2, i * step, length / 2, 0.03],
  ]);

// A few short, unrelated partials sound like a stone on wood.
const knock = (pitch: number, start: number, gain: number): Note[] => [
  [pitch, start, 0.09, gain],
  [pitch * 2.7, start, 0.04, gain / 2],
  [pitch * 6.1, start, 0.02, gain / 3],
];

const SOUNDS = {
  attention: chime([659, 880], 0.12),
  turn: chime([784], 0, 0.35),
  pass: chime([587, 440], 0.14, 0.3),
  remark: chime([988], 0, 0.2),
  low: chime([932, 932, 932], 0.11, 0.12),
  tick: knock(880, 0, 0.1),
  refused: knock(130, 0, 0.25),
  won: chime([523, 659, 784, 1047], 0.12, 0.9),
  ended: chime([523, 440, 392], 0.18, 0.8),
};

export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | undefined;

/** Browsers let audio start only inside a gesture, and phones suspend it again when left. */
export function allowSoundAfterGesture(): void {
  const allow = () => {
    if (soundOn.value) void (audio ??= new AudioContext()).resume();
  };
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, allow);
}

export function playSound(sound: Sound, delay = 0): void {
  perform(SOUNDS[sound], delay);
}

/** A disc being placed, then a soft click for each that turns over. */
export function playMove(flips: number): void {
  const clicks = Array.from({ length: Math.min(flips, 6) }, (_, i) =>
    knock(520 + i * 45, 0.24 + i * 0.055, 0.06),
  );
  perform([...knock(250, 0, 0.35), ...clicks.flat()], 0);
}

function perform(notes: Note[], delay: number): void {
  if (!soundOn.value || audio?.state !== "running") return;
  for (const [frequency, start, length, peak] of notes) {
    const at = audio.currentTime + delay + start;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(peak, at + 0.003)
      .exponentialRampToValueAtTime(0.0001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
