import type { GameState, Move } from '@kostky/rules';
import { hold, shapeOf, type Game } from '@kostky/rules/internal';
import { place, rateOutlook, type Placement } from './rate.ts';
import { movesOf, searchLandings, type Route } from './search.ts';

/** From this height of the stack, the few best places are rated again by what the next piece could do. */
const CAREFUL_HEIGHT = 8;
const SHORTLIST = 4;

interface Plan {
  readonly holds: boolean;
  readonly route: Route;
  readonly placement: Placement;
}

function plansFor(game: Game, holds: boolean): Plan[] {
  const { board, options } = game.position;
  const plans: Plan[] = [];
  searchLandings(game, (route, y) => {
    const { kind, rotation, x } = route.game;
    plans.push({ holds, route, placement: place(board, options.rules, shapeOf(kind, rotation), x, y) });
  });
  return plans;
}

/** Of equals it takes the first, which has the shortest route. */
function bestOf(plans: Plan[], rate: (placement: Placement) => number): Plan {
  const ratings = plans.map((plan) => rate(plan.placement));
  return plans[ratings.indexOf(Math.max(...ratings))]!;
}

/** Two rotations of I, S or Z can fill the same cells; equal ratings keep such twins off the list. */
const shortlist = (plans: Plan[]): Plan[] =>
  plans
    .sort((a, b) => b.placement.rating - a.placement.rating)
    .filter((plan, index) => plan.placement.rating !== plans[index - 1]?.placement.rating)
    .slice(0, SHORTLIST);

/**
 * The bot: moves that put the piece in play, or the one that hold brings out, in a good place, if no time
 * passes between them. They end in `'hardDrop'`. It uses only what the player can see.
 * Gives no moves unless the status is `'playing'`.
 */
export function suggestMoves(state: GameState): Move[] {
  if (state.status !== 'playing') return [];
  const game = state as Game;
  const { board, held, options } = game.position;
  const plans = plansFor(game, false);
  // With an empty slot and no preview, the player cannot know what hold would bring.
  const swapped = held >= 0 || options.rules.previews ? hold(game) : game;
  if (swapped !== game && !swapped.outcome) plans.push(...plansFor(swapped, true));

  const { holds, route } =
    board.masks.length < CAREFUL_HEIGHT
      ? bestOf(plans, ({ rating }) => rating)
      : bestOf(
          shortlist(plans),
          (placement) => placement.lockRating + rateOutlook(placement.board, options.rules),
        );
  return [...(holds ? (['hold'] as const) : []), ...movesOf(route), 'hardDrop'];
}
