import type { ShippedPuzzle } from '../../trainer/position.ts';

export const OPENERS: readonly ShippedPuzzle[] = [
  {
    id: 'openers/pco',
    name: 'PCO',
    queue: 'IJOLZTS',
    goal: {
      type: 'shape',
      shape: `
        LLL.....SS
        LOO....SST
        JOO...ZZTT
        JJJ....ZZT`,
    },
  },
  {
    id: 'openers/tki',
    name: 'TKI',
    queue: 'ILOZSJT',
    goal: {
      type: 'shape',
      shape: `
        ...JJJ....
        L..ZZJS...
        LTTTZZSSOO
        LLTIIIISOO`,
    },
  },
  {
    id: 'openers/tki-mirrored',
    name: 'TKI',
    queue: 'TIJOSZL',
    goal: {
      type: 'shape',
      shape: `
        ....LLL...
        ...ZLSS..J
        OOZZSSTTTJ
        OOZIIIITJJ`,
    },
  },
  {
    id: 'openers/dt',
    name: 'DT',
    queue: 'OJILTT',
    goal: {
      type: 'shape',
      shape: `
        ..LL......
        ...L......
        JJTLOOIIII
        JTTGOOGGGG
        JTTTGGGGGG
        GGTGGGGGGG
        GGTGGGGGGG`,
    },
    board: `
      ...G..GGGG
      ....GGGGGG
      GG.GGGGGGG
      GG.GGGGGGG`,
  },
  {
    id: 'openers/own-cannon',
    name: 'DT',
    queue: 'LJTT',
    goal: { type: 'spin', lines: 3 },
    board: `
      ....GGGGGG
      ...GGGGGGG
      ....GGGGGG
      GG.GGGGGGG
      GG.GGGGGGG`,
  },
  {
    id: 'openers/own-double',
    queue: 'IJOSZLT',
    goal: { type: 'spin', lines: 2 },
  },
];
