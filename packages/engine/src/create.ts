import { refill } from './deal.ts';
import { MODES } from './modes.ts';
import { resolveOptions, startingBoard } from './options.ts';
import { kindOf } from './pieces.ts';
import { hash } from './random.ts';
import { levelOf } from './scoring.ts';
import { seal, type Game } from './state.ts';
import type { GameOptions, GameState } from './types.ts';

/**
 * Makes a game with the status `'ready'`.
 * @throws If an option is bad. The error names it and says what is allowed.
 */
export function createGame(options?: GameOptions): GameState {
  const resolved = resolveOptions(options);
  const { setup, seed } = resolved;
  const kinds = setup ? [...((setup.active?.type ?? '') + (setup.queue ?? ''))].map(kindOf) : [];
  const game: Game = {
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
    round: {
      options: resolved,
      mode: MODES[resolved.mode],
      board: startingBoard(resolved),
      queue: refill({ kinds, stream: hash(`${seed}`), draws: 0 }, 0, resolved),
      next: 0,
      held: -1,
      holdUsed: false,
      streak: 0,
      chain: false,
    },
  };
  game.level = levelOf(game);
  return seal(game);
}
