import { toBoard, type Board } from './board.ts';
import { dealGarbage, refill } from './deal.ts';
import { effectiveMode, MODES } from './modes.ts';
import { kindOf } from './pieces.ts';
import { hash } from './random.ts';
import { levelOf } from './scoring.ts';
import type { Game, GameFields } from './state.ts';
import type { ResolvedOptions } from './types.ts';

export const startingBoard = ({ setup, seed, mode }: ResolvedOptions): Board =>
  toBoard(setup?.board?.split('\n') ?? dealGarbage(seed, MODES[mode].garbageRows ?? 0));

/** A game that is ready to start. It checks nothing. */
export function buildGame(options: ResolvedOptions): Game {
  const { setup, seed } = options;
  const game = {
    status: 'ready',
    outcome: null,
    score: 0,
    level: 1,
    lines: setup?.lines ?? 0,
    pieces: 0,
    elapsedMs: 0,
    events: [],
    kind: 0,
    rotation: 0,
    x: 0,
    y: 0,
    fallUs: 0,
    lockMs: 0,
    resets: 0,
    depth: 0,
    kick: 0,
    position: {
      options,
      mode: effectiveMode(options),
      board: startingBoard(options),
      random: hash(`${seed}`),
      kinds: [...((setup?.active?.type ?? '') + (setup?.queue ?? ''))].map(kindOf),
      next: 0,
      held: setup?.hold ? kindOf(setup.hold) : -1,
      holdUsed: false,
      streak: 0,
      chain: false,
      incoming: [],
      attack: 0,
    },
  } satisfies GameFields as unknown as Game;
  refill(game.position);
  game.level = levelOf(game);
  return game;
}
