/** One tone. Pitches are MIDI numbers (69 is the A at 440 Hz), and times are seconds. */
export interface Note {
  pitch: number;
  /** From the start of its phrase. */
  at: number;
  length: number;
  loudness: number;
  /** The pitch that it slides to. */
  to?: number;
  wave?: OscillatorType;
}

/** A tone that began or ended at once would click. */
const RAMP_S = 0.006;

const hertz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export function playNotes(output: AudioNode, notes: readonly Note[], start: number): void {
  const { context } = output;
  for (const { pitch, at, length, loudness, to, wave = 'triangle' } of notes) {
    const from = start + at;
    const until = from + length;
    const oscillator = context.createOscillator();
    const envelope = context.createGain();
    oscillator.type = wave;
    oscillator.frequency.setValueAtTime(hertz(pitch), from);
    if (to) oscillator.frequency.exponentialRampToValueAtTime(hertz(to), until);
    envelope.gain.value = 0;
    envelope.gain.setValueAtTime(0, from);
    envelope.gain.linearRampToValueAtTime(loudness, from + RAMP_S);
    envelope.gain.exponentialRampToValueAtTime(loudness / 10, until - RAMP_S);
    envelope.gain.linearRampToValueAtTime(0, until);
    oscillator.connect(envelope).connect(output);
    oscillator.start(from);
    oscillator.stop(until);
  }
}

export const lengthOf = (notes: readonly Note[]): number =>
  Math.max(0, ...notes.map(({ at, length }) => at + length));

/** Calls `then` at a time on the audio clock, which needs no timer and stands still while the sound does. */
export function atAudioTime(context: BaseAudioContext, time: number, then: () => void): void {
  const marker = context.createConstantSource();
  marker.offset.value = 0;
  // Not every browser runs a source that leads nowhere.
  marker.connect(context.destination);
  marker.onended = then;
  marker.start();
  marker.stop(time);
}
