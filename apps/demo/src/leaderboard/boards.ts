import type { GameOptions } from 'kostky/engine';
import { serverFrom } from '../site/routes.ts';
import type { Words } from '../words/cs.ts';

export type BoardName = keyof Words['boards'];

export const SERVER: string = serverFrom('leaderboard');

/** The server's default boards, in the order of the cards. The options serve while it cannot be reached. */
export const BOARDS: Record<BoardName, { picture: string; options: GameOptions }> = {
  daily: { picture: 'O.OO.O/.OOOO./OOOOOO/.OOOO./O.OO.O', options: { rules: 'modern', mode: 'ultra' } },
  sprint: { picture: '.....I/.....I/LLOO.I/LSOOJI/LSSJJ.', options: { rules: 'modern', mode: 'sprint' } },
  ultra: { picture: '..ZZ../...ZZ./OO...J/OOT.JJ/LTTT.J', options: { rules: 'modern', mode: 'ultra' } },
  classic: { picture: '..TTT./...T../J....L/J.SS.L/JJS.LL', options: { rules: 'classic', mode: 'endless' } },
};

export const BOARD_NAMES = Object.keys(BOARDS) as BoardName[];
