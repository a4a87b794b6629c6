import { suggestMoves } from '../../../analysis/src/index.ts';
import {
  createMatch,
  reduceMatch,
  type Match,
  type MatchAction,
  type MatchOptions,
  type Player,
} from '../index.ts';
import { rows } from './play.ts';

/** Each of the first four pieces can clear four rows: `quad` does it. */
export const WELL = { board: `G.........\n${rows(16, 'GGGGG.GGGG')}`.trim(), queue: 'IIII' };

export const quad = (player: Player): MatchAction[] => [
  { type: 'rotateCw', player },
  { type: 'hardDrop', player },
];

export const topOut = (player: Player): MatchAction[] => Array(30).fill({ type: 'hardDrop', player });

export const tick = (ms: number, player?: Player): MatchAction => ({ type: 'tick', ms, player });

export const later = (match: Match, ...actions: (MatchAction | MatchAction[])[]): Match =>
  actions.flat().reduce(reduceMatch, match);

export const started = (options?: MatchOptions, ...actions: (MatchAction | MatchAction[])[]): Match =>
  later(createMatch(options), { type: 'start' }, ...actions);

export const botMoves = (match: Match, player: Player): MatchAction[] =>
  suggestMoves(match.games[player], { strength: 1 }).map((type) => ({ type, player }));
