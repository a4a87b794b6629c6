import type { GameOptions } from '../engine.ts';

type Setup = NonNullable<GameOptions['setup']>;

/** A game well under way, with a T in the air. */
export const MID_GAME: Setup = {
  board: `
    J.........
    J......OO.
    JJL...ZOO.
    LLL..ZZSS.
    IOOT.ZSSL.
    IOOTTTJJL.
    IZZSS.JLL.`,
  active: { type: 'T', rotation: 2, x: 3, y: 5 },
  queue: 'ILOSZJ',
};

/** One hard drop clears four rows. */
export const FOUR_ROWS_READY: Setup = {
  board: `
    ...T......
    JJTTTSSOO.
    JLLLSSZOO.
    JLOOJZZLL.
    IIOOJJJLL.`,
  active: { type: 'I', rotation: 1, x: 7, y: 4 },
  queue: 'TLOSZJ',
};

/** One hard drop scores a few points and leaves no room for the next piece. */
export const LAST_PIECE: Setup = {
  board: '...SSTLL..\n..ZZTTJL..\n.OOZITJJ..\n.OOLIJSS..\n'.repeat(4) + '.JJLLOOZZ.\nIIIILOOTZ.',
  active: { type: 'O', rotation: 0, x: 4, y: -1 },
  queue: 'OT',
};
