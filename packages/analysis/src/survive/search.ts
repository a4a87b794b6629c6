// The bot for a game alone, which plays to last.
import { shapeOf, type Game } from '@kostky/rules/internal';
import { afterHold, searchLandings, type Target } from '../search.ts';
import { place, rateOutlook, type Limits, type Placement } from './rate.ts';

/** From this height of the stack, the few best places are rated again by what the next piece could do. */
const CAREFUL_HEIGHT = 8;
/** The same from this far below a ceiling. */
const CAREFUL_ROOM = 5;
const SHORTLIST = 4;

interface Plan {
  readonly target: Target;
  readonly placement: Placement;
}

function plansFor(game: Game, holds: boolean, limits: Limits): Plan[] {
  const plans: Plan[] = [];
  searchLandings(game, (route, y, spin) => {
    const { kind, rotation, x } = route.game;
    const placement = place(game.position.board, limits, shapeOf(kind, rotation), x, y);
    plans.push({ target: { holds, route, y, spin }, placement });
  });
  return plans;
}

/** Of equals it takes the first, which has the shortest route. */
function bestOf(plans: Plan[], rate: (placement: Placement) => number): Target {
  const ratings = plans.map((plan) => rate(plan.placement));
  return plans[ratings.indexOf(Math.max(...ratings))]!.target;
}

/** Two rotations of I, S or Z can fill the same cells; equal ratings keep such twins off the list. */
const shortlist = (plans: Plan[]): Plan[] =>
  plans
    .sort((a, b) => b.placement.rating - a.placement.rating)
    .filter((plan, index) => plan.placement.rating !== plans[index - 1]?.placement.rating)
    .slice(0, SHORTLIST);

export function chooseSafest(game: Game, ceiling: number): Target {
  const { board, options } = game.position;
  const limits = { rules: options.rules, ceiling };
  const plans = plansFor(game, false, limits);
  const swapped = afterHold(game);
  if (swapped) plans.push(...plansFor(swapped, true, limits));
  return board.masks.length < Math.min(CAREFUL_HEIGHT, ceiling - CAREFUL_ROOM)
    ? bestOf(plans, ({ rating }) => rating)
    : bestOf(shortlist(plans), (placement) => placement.lockRating + rateOutlook(placement.board, limits));
}
