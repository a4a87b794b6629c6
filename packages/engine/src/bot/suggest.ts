import { hold } from '../moves.ts';
import { open, type Game } from '../state.ts';
import type { GameState, Move } from '../types.ts';
import { ratePlacement } from './rate.ts';
import { movesOf, searchLandings, type Route } from './search.ts';

function bestPlan(game: Game): { moves: Move[]; rating: number } {
  let best!: Route;
  let rating = -Infinity;
  searchLandings(game, (route, y) => {
    const candidate = ratePlacement(route.game, y);
    if (candidate <= rating) return;
    best = route;
    rating = candidate;
  });
  return { moves: [...movesOf(best), 'hardDrop'], rating };
}

/**
 * The bot: moves that put the piece in play, or the one that hold brings out, in a good place, if no time
 * passes between them. They end in `'hardDrop'`. It uses only what the player can see.
 * Gives no moves unless the status is `'playing'`.
 */
export function suggestMoves(state: GameState): Move[] {
  if (state.status !== 'playing') return [];
  const game = open(state);
  const plan = bestPlan(game);
  const { held, options } = game.round;
  // With an empty slot and no preview, the player cannot know what hold would bring.
  const swapped = held >= 0 || options.rules.previews ? hold(game) : game;
  if (swapped === game || swapped.outcome) return plan.moves;
  const other = bestPlan(swapped);
  return other.rating > plan.rating ? ['hold', ...other.moves] : plan.moves;
}
