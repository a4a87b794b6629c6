import type { ShippedPuzzle } from '../../trainer/position.ts';

export const CLEARS: readonly ShippedPuzzle[] = [
  {
    id: 'clears/two',
    queue: 'TZ',
    goal: { type: 'perfectClear' },
    board: `
      GGGG....GG
      GGGGG...GG
      GGGGGG.GGG`,
  },
  {
    id: 'clears/three',
    queue: 'LST',
    goal: { type: 'perfectClear' },
    board: `
      GGG.....GG
      GGG...GGGG
      GGG....GGG`,
  },
  {
    id: 'clears/opener',
    queue: 'ZTIO',
    goal: { type: 'perfectClear' },
    board: `
      GGGGG....G
      GGGGGG...G
      GGGGGGG..G
      GGGGGG...G`,
  },
  {
    id: 'clears/box',
    queue: 'JLST',
    goal: { type: 'perfectClear' },
    board: `
      GGGGGG....
      GGGGGG....
      GGGGGG....
      GGGGGG....`,
  },
  {
    id: 'clears/twisted',
    queue: 'IJST',
    goal: { type: 'perfectClear' },
    board: `
      GGG.....GG
      GGG....GGG
      GGG...GGGG
      GGG....GGG`,
  },
  {
    id: 'clears/five',
    queue: 'JLOST',
    goal: { type: 'perfectClear' },
    board: `
      GGGG......
      GGGG......
      GGGGGG....
      GGGGGG....`,
  },
];
