import type { ShippedPuzzle } from '../../trainer/position.ts';

export const DIGGING: readonly ShippedPuzzle[] = [
  {
    id: 'digging/lid',
    queue: 'IO',
    goal: { type: 'lines', lines: 6 },
    board: `
      GGGG..GGGG
      GGGG..GGGG
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.
      GGGGGGGGG.`,
  },
  {
    id: 'digging/layers',
    queue: 'JTI',
    goal: { type: 'lines', lines: 6 },
    board: `
      GGG...GGGG
      GGGG.GGGGG
      G..GGGGGGG
      G.GGGGGGGG
      G.GGGGGGGG
      GGGGG....G`,
  },
  {
    id: 'digging/split',
    queue: 'JO',
    goal: { type: 'lines', lines: 3 },
    board: `
      GGGGG...GG
      GGGGG..GGG
      GGGGG...GG`,
  },
  {
    id: 'digging/cheese',
    queue: 'ISZ',
    goal: { type: 'lines', lines: 3 },
    board: `
      GGGG.GGGGG
      GGG.GGGGGG
      GGGGG.GGGG`,
  },
  {
    id: 'digging/leftovers',
    queue: 'LSZ',
    goal: { type: 'lines', lines: 4 },
    board: `
      GGGGG....G
      GGGGGG..GG
      GGGGG.GGGG
      GGG.GGGGGG`,
  },
  {
    id: 'digging/deep',
    queue: 'IJLT',
    goal: { type: 'lines', lines: 5 },
    board: `
      GG....GGGG
      GGG..GGGGG
      GGG.GGGGGG
      GGGGG.GGGG
      GG.GGGGGGG`,
  },
];
