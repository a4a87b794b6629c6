import type { ShippedPuzzle } from '../../trainer/position.ts';

export const TRIPLES: readonly ShippedPuzzle[] = [
  {
    id: 'triples/left',
    queue: 'T',
    goal: { type: 'spin', lines: 3 },
    board: `
      GG........
      G.........
      G.GGGGGGGG
      G..GGGGGGG
      G.GGGGGGGG`,
  },
  {
    id: 'triples/right',
    queue: 'T',
    goal: { type: 'spin', lines: 3 },
    board: `
      ......GGGG
      .......GGG
      GGGGGG.GGG
      GGGGG..GGG
      GGGGGG.GGG`,
  },
  {
    id: 'triples/hook',
    queue: 'TS',
    goal: { type: 'spin', lines: 3 },
    board: `
      G.........
      G.........
      G.GGGGGGGG
      G..GGGGGGG
      G.GGGGGGGG`,
  },
  {
    id: 'triples/fill',
    queue: 'JTO',
    goal: { type: 'spin', lines: 3 },
    board: `
      GG........
      GG.G...GGG
      GG..GG.GGG
      GG.GGGGGGG`,
  },
  {
    id: 'triples/cannon',
    queue: 'TT',
    goal: { type: 'spin', lines: 3 },
    board: `
      ..GG......
      ...G......
      GG.GGGGGGG
      G..GGGGGGG
      G...GGGGGG
      GG.GGGGGGG
      GG.GGGGGGG`,
  },
  {
    id: 'triples/wall',
    queue: 'OZT',
    goal: { type: 'spin', lines: 3 },
    board: `
      GGGGGGG...
      GGGGGG..GG
      GGGGGGG.GG`,
  },
];
