import type { ShippedPuzzle } from '../../trainer/position.ts';

export const SLOTS: readonly ShippedPuzzle[] = [
  {
    id: 'slots/roof',
    queue: 'OT',
    goal: { type: 'spin', lines: 2 },
    board: `
      GGGGG...GG
      GGGGGG.GGG`,
  },
  {
    id: 'slots/z-roof',
    queue: 'TZ',
    goal: { type: 'spin', lines: 2 },
    board: `
      GGG.....GG
      GGGG.GGGGG`,
  },
  {
    id: 'slots/upright',
    queue: 'ZT',
    goal: { type: 'spin', lines: 2 },
    board: `
      G.........
      G....GGGGG
      GGG.GGGGGG`,
  },
  {
    id: 'slots/two-gaps',
    queue: 'TJZ',
    goal: { type: 'spin', lines: 2 },
    board: `
      GG.......G
      GGGG.GGG.G`,
  },
  {
    id: 'slots/forecast',
    queue: 'ST',
    goal: { type: 'spin', lines: 2 },
    board: `
      GGG....GGG
      GGGGGG.GGG
      GGG...GGGG
      GGGG.GGGGG`,
  },
  {
    id: 'slots/over-a-well',
    queue: 'SZT',
    goal: { type: 'spin', lines: 2 },
    board: `
      GGGG......
      GGGG......
      GGGGG...GG
      GGGGGG..GG`,
  },
];
