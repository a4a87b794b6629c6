import { CLEARS } from './clears.ts';
import { DIGGING } from './digging.ts';
import { OPENERS } from './openers.ts';
import { SLOTS } from './slots.ts';
import { SPINS } from './spins.ts';
import { TRIPLES } from './triples.ts';
import { TUCKS } from './tucks.ts';
import { TWISTS } from './twists.ts';

/** From the easiest. Players' progress is stored by a puzzle's `id`, which therefore never changes. */
export const SETS = [
  { name: 'tucks', puzzles: TUCKS },
  { name: 'digging', puzzles: DIGGING },
  { name: 'spins', puzzles: SPINS },
  { name: 'twists', puzzles: TWISTS },
  { name: 'slots', puzzles: SLOTS },
  { name: 'clears', puzzles: CLEARS },
  { name: 'triples', puzzles: TRIPLES },
  { name: 'openers', puzzles: OPENERS },
] as const;
