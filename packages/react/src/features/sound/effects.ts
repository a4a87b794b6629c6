import type { GameEvent } from '../../engine.ts';
import type { Note } from './synth.ts';

const blip = (pitch: number, length: number, loudness: number, to = pitch): Note => ({
  pitch,
  at: 0,
  length,
  loudness,
  to,
});

/** Pitches one after another, `step` seconds apart; the last one rings on. */
const run = (pitches: number[], step: number, at = 0): Note[] =>
  pitches.map((pitch, index) => ({
    pitch,
    at: at + index * step,
    length: step * (index === pitches.length - 1 ? 5 : 2),
    loudness: 0.2,
  }));

/** What can be heard: an event, garbage that arrives, or a stack that with its garbage nears the top. */
export type Cue = GameEvent | { type: 'incoming' | 'danger' };

/** A rising sweep, longer and higher the more rows it carries. */
const launch = (rows: number): Note[] =>
  rows ? [{ ...blip(60, 0.2 + 0.03 * Math.min(rows, 8), 0.16, 84 + Math.min(rows, 8)), at: 0.08 }] : [];

const rumble = (rows: number): Note[] => (rows ? [blip(41, 0.16 + 0.02 * rows, 0.28, 29)] : []);

/** The sound of an event. All of them are in the tune's key, F major. */
export function effectOf(event: Cue): Note[] {
  switch (event.type) {
    case 'start':
      return run([65, 72, 77], 0.06);
    case 'shift':
      return [blip(72, 0.04, 0.1)];
    case 'rotate':
      return [blip(74, 0.07, 0.12, 81)];
    case 'hold':
      return [blip(77, 0.12, 0.14, 65)];
    case 'hardDrop':
      return [{ ...blip(62, 0.14, 0.24, 34), wave: 'sine' }];
    case 'lock':
      return [
        blip(53, 0.09, 0.2, 45),
        ...(event.spin === 'none' ? [] : run([86, 81, 86], 0.035)),
        ...rumble(event.garbage ?? 0),
      ];
    case 'clear': {
      // More rows run further up the scale, and each step of a combo starts higher on it.
      const scale = [69, 72, 74, 77, 79, 81, 84, 86, 89, 91, 93, 96, 98, 101, 103];
      const first = Math.min(event.combo, 8);
      const rise = run(scale.slice(first, first + event.rows.length + (event.perfect ? 3 : 1)), 0.055, 0.03);
      // A long combo gains a bass that climbs with it.
      const bass = event.combo > 1 ? [blip(scale[first]! - 24, 0.3, 0.1 + 0.015 * first)] : [];
      return [...rise, ...bass, ...launch(event.attack?.sent ?? 0)];
    }
    case 'incoming':
      return [blip(81, 0.3, 0.14, 53)];
    case 'danger':
      return run([82, 76, 82, 76], 0.09, 0.25);
    case 'levelUp':
      return run([72, 77, 81, 77, 84], 0.08, 0.35);
    case 'gameOver':
      return run(event.outcome === 'goal' ? [65, 69, 72, 77, 72, 77, 81] : [69, 65, 62, 58, 50], 0.13, 0.2);
    default:
      return [];
  }
}
