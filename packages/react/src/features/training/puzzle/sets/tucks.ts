import type { ShippedPuzzle } from '../../trainer/position.ts';

export const TUCKS: readonly ShippedPuzzle[] = [
  {
    id: 'tucks/ledge',
    queue: 'L',
    goal: {
      type: 'shape',
      shape: `
        GGGGL...GG
        GGLLL...GG`,
    },
    board: `
      GGGG....GG
      GG......GG`,
  },
  {
    id: 'tucks/right-ledge',
    queue: 'JO',
    goal: { type: 'lines', lines: 2 },
    board: `
      GGG...GGGG
      GGG.....GG`,
  },
  {
    id: 'tucks/tunnel',
    queue: 'IOO',
    goal: { type: 'lines', lines: 2 },
    board: `
      GGGGG.....
      GGGGG....G
      G........G`,
  },
  {
    id: 'tucks/halfway',
    queue: 'TI',
    goal: { type: 'lines', lines: 4 },
    board: `
      GGGGGGG..G
      GGGGGG...G
      GGGGGGG..G
      GGGGGGGG.G`,
  },
  {
    id: 'tucks/step',
    queue: 'ZST',
    goal: { type: 'lines', lines: 3 },
    board: `
      GGG....GGG
      GGG....GGG
      GGGG....GG`,
  },
  {
    id: 'tucks/both-sides',
    queue: 'LOLI',
    goal: { type: 'lines', lines: 3 },
    board: `
      GGG....GGG
      GG......GG
      GG......GG`,
  },
];
