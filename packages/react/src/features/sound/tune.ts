import type { Note } from './synth.ts';

/** Each bar is the root of its bass, then eight quavers of melody: a pitch, `-` to sustain it, or `.` to rest. */
const BARS = [
  '53 69 .  72 77 -  76 72 .',
  '48 67 .  72 76 -  74 72 .',
  '50 65 69 74 -  77 -  76 74',
  '46 74 -  -  70 -  .  65 67',
  '53 69 .  72 77 -  79 81 .',
  '48 79 -  76 72 -  .  74 76',
  '46 77 -  74 70 -  74 77 .',
  '48 76 -  -  -  .  .  .  .',
  '50 74 .  74 81 -  .  77 .',
  '46 74 .  74 79 -  77 74 .',
  '53 72 .  72 77 -  .  69 72',
  '48 76 -  79 -  76 74 72 .',
  '43 70 -  74 79 -  77 74 .',
  '46 77 -  74 70 -  .  72 74',
  '48 76 .  67 .  72 .  79 76',
  '53 77 -  -  -  .  .  .  .',
];

/** The bass in each bar: on which quaver, and how many semitones above the root. */
const BASS = [
  [0, 0],
  [3, 7],
  [4, 12],
  [6, 7],
] as const;

/** One bar of the tune, which goes round and round, and quickens with the level. */
export function barOf(index: number, level: number): { notes: Note[]; length: number } {
  const quaver = 30 / Math.min(112 + 4 * level, 168);
  const [root, ...melody] = BARS[index % BARS.length]!.split(/ +/);
  const notes = BASS.map(([beat, interval]): Note => ({
    pitch: Number(root) + interval,
    at: beat * quaver,
    length: 1.6 * quaver,
    loudness: 0.1,
  }));
  melody.forEach((sign, beat) => {
    if (sign === '-') notes.at(-1)!.length += quaver;
    else if (sign !== '.') {
      notes.push({ pitch: Number(sign), at: beat * quaver, length: 1.2 * quaver, loudness: 0.085 });
    }
  });
  return { notes, length: 8 * quaver };
}
