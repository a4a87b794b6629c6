import type { ShippedPuzzle } from '../../trainer/position.ts';

export const TWISTS: readonly ShippedPuzzle[] = [
  {
    id: 'twists/s',
    queue: 'S',
    goal: { type: 'lines', lines: 2 },
    board: `
      GGGGG..GGG
      GGGG..GGGG`,
  },
  {
    id: 'twists/z',
    queue: 'Z',
    goal: { type: 'lines', lines: 2 },
    board: `
      GG..GGGGGG
      GGG..GGGGG`,
  },
  {
    id: 'twists/l',
    queue: 'L',
    goal: { type: 'lines', lines: 2 },
    board: `
      GGGGGG.GGG
      GGGG...GGG`,
  },
  {
    id: 'twists/three',
    queue: 'SJZ',
    goal: { type: 'lines', lines: 6 },
    board: `
      GGGGG..GGG
      GGGG..GGGG
      GGG.GGGGGG
      GGG...GGGG
      GG..GGGGGG
      GGG..GGGGG`,
  },
  {
    id: 'twists/s-triple',
    queue: 'S',
    goal: { type: 'lines', lines: 3 },
    board: `
      GGGGG.....
      GGGG......
      GGGG.GGGGG
      GGGG..GGGG
      GGGGG.GGGG`,
  },
  {
    id: 'twists/j-triple',
    queue: 'J',
    goal: { type: 'lines', lines: 3 },
    board: `
      ..GGGGG...
      ...GGGGG..
      GG.GGGGGGG
      GG.GGGGGGG
      G..GGGGGGG`,
  },
];
