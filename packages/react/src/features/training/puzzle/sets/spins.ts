import type { ShippedPuzzle } from '../../trainer/position.ts';

export const SPINS: readonly ShippedPuzzle[] = [
  {
    id: 'spins/double',
    queue: 'T',
    goal: { type: 'spin', lines: 2 },
    board: `
      GGGG......
      GGG...GGGG
      GGGG.GGGGG`,
  },
  {
    id: 'spins/shaft',
    queue: 'T',
    goal: { type: 'spin', lines: 2 },
    board: `
      GGGGG...GG
      GGGGGG..GG
      GGGGGG...G
      GGGGGGG.GG`,
  },
  {
    id: 'spins/single',
    queue: 'T',
    goal: { type: 'spin', lines: 1 },
    board: `
      GG..GGG...
      GG...GGGGG
      GGG.GGGGG.`,
  },
  {
    id: 'spins/mini',
    queue: 'T',
    goal: { type: 'spin', lines: 1, mini: true },
    board: `
      ......GGGG
      .GGGGGGGGG`,
  },
  {
    id: 'spins/porch',
    queue: 'T',
    goal: { type: 'spin', lines: 2 },
    board: `
      GGGGG.....
      GGG.......
      GGG.......
      GG...GGGGG
      GGG.GGGGGG`,
  },
  {
    id: 'spins/twice',
    queue: 'TT',
    goal: { type: 'lines', lines: 4 },
    board: `
      GGG.......
      GG...GGGGG
      GGG.GGGGGG
      GGGGG..GGG
      GGGGG...GG
      GGGGGG.GGG`,
  },
];
