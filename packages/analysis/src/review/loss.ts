// Finds by how much a place falls short of the best one.
import { T, WIDTH, type Game } from '@kostky/rules/internal';
import { createRater, type Rater } from '../attack/ratings.ts';
import { toColumns } from '../columns.ts';
import { hasSpins, weightsFor } from './aims.ts';
import { countCells } from './board.ts';
import type { Choice, Option } from './choices.ts';
import { landingOf, spins, type Landing } from './landing.ts';

/** Every place is rated by itself. So many of the best are rated with the next piece, and so many with all pieces. */
const [SHORTLIST, FINALISTS] = [10, 4];
/** The plans that are kept for each place. With few previews, each is also tried with all seven pieces. */
const [WIDE, NARROW] = [12, 3];
const FEW_PIECES = 2;
/** A set-up for a T-spin looks bad until it is finished, so from this loss on, a much wider search checks it. */
const [DOUBTFUL_LOSS, WIDEST] = [400, 120];
/** All ways to top out are equally bad. */
const LOST = -20_000;
/** For each buried cell. A search mends a hole at no cost, and a player pays in time and risk. */
const BURIED_CELL = 100;
/** In versus a covered cell may be part of a plan, so it costs at most so many times what the search finds. */
const VERSUS_DOUBT = 3;
/** A place that looks no better than this is not worth a deep search. */
const SLIGHT = 15;
/** A place that gains this share of what the best gains is as good to show. */
const NEARLY = 0.9;
/** Makes a search clear all the rows that it can. */
const ANY_ROW = 2000;

export interface Shortfall {
  readonly loss: number;
  /** The place that shows the loss; none if there is no loss. */
  readonly better?: Option;
}

export interface Comparer {
  /** The piece in play and the previews. */
  readonly queue: readonly number[];
  shortfallOf(choice: Choice): Generator<unknown, Shortfall>;
}

type Rate = (choice: Choice) => Generator<unknown, number>;

function cached(rate: Rate): Rate {
  const ratings = new Map<Choice, number>();
  return function* (choice) {
    if (!ratings.has(choice)) ratings.set(choice, Math.max(LOST, yield* rate(choice)));
    return ratings.get(choice)!;
  };
}

function* bestBy(rate: Rate, options: readonly Option[], count: number): Generator<unknown, Option[]> {
  const rated = [];
  for (const option of options) rated.push({ option, rating: yield* rate(option) });
  return rated
    .sort((a, b) => b.rating - a.rating)
    .slice(0, count)
    .map(({ option }) => option);
}

export function* compareOptions(game: Game, options: readonly Option[]): Generator<unknown, Comparer> {
  const { board, mode, held } = game.position;
  const { versus } = game.position.options;
  const weights = weightsFor(game);
  const near = createRater(game, weights, 1);
  const { queue } = near;
  const seesLittle = queue.length <= FEW_PIECES;
  const far = createRater(game, weights, seesLittle ? NARROW : WIDE);

  const [atOnce, withNext] = [1, 2].map((depth) =>
    cached(function* (choice) {
      return (yield* near.follow(choice, depth)).rating;
    }),
  ) as [Rate, Rate];
  const inFull = cached(function* (choice) {
    return seesLittle ? yield* far.rateWithUnknown(choice) : (yield* far.follow(choice, Infinity)).rating;
  });
  const mayPlanSpin = versus && hasSpins(game) && !seesLittle && [...queue, held].includes(T);
  let widest: Rater | undefined;
  const thoroughly = cached(function* (choice) {
    widest ??= createRater(game, weights, WIDEST);
    return (yield* widest.follow(choice, Infinity)).rating;
  });
  const finalists = yield* bestBy(withNext, yield* bestBy(atOnce, options, SHORTLIST), FINALISTS);

  function* lead(rate: Rate, option: Option, choice: Choice): Generator<unknown, number> {
    return (yield* rate(option)) - (yield* rate(choice));
  }

  /** Whether the known pieces still clear the last rows of the goal. What is left on the board is then no fault. */
  function* finishes(choice: Choice): Generator<unknown, boolean> {
    const rowsLeft = (mode.lines ?? Infinity) - game.lines;
    const cells = countCells(toColumns(board)) + 4 * queue.length;
    if (rowsLeft * WIDTH > cells) return false;
    const greedy = createRater(game, { ...weights, plainRow: ANY_ROW, attack: ANY_ROW }, WIDE);
    const { columns } = yield* greedy.follow(choice, Infinity);
    return cells - countCells(columns) >= rowsLeft * WIDTH;
  }

  /** A better place must look better, and stay so. What only the deep search finds, no player could see. */
  function* lossTo(option: Option, own: Landing, deeply: Rate): Generator<unknown, number> {
    const { choice } = own;
    const other = landingOf(game, option);
    const holes = BURIED_CELL * Math.max(0, own.buried - other.buried);
    const onlyPutsOffSpin = spins(other) && own.slot >= other.rows && choice.kind !== T && !holes;
    const visible = Math.max(yield* lead(atOnce, option, choice), yield* lead(withNext, option, choice));
    if (visible <= SLIGHT || onlyPutsOffSpin) return 0;
    const lasting = yield* lead(deeply, option, choice);
    const forHoles = versus ? Math.min(holes, VERSUS_DOUBT * lasting) : holes;
    return Math.min(visible, lasting) + forHoles;
  }

  function* shortfallOf(choice: Choice): Generator<unknown, Shortfall> {
    const own = landingOf(game, choice);
    const losses: number[] = [];
    for (const option of finalists) losses.push(yield* lossTo(option, own, inFull));
    let loss = Math.max(0, ...losses);
    if (!loss || (yield* finishes(choice))) return { loss: 0 };
    // Advice about the same piece is easier to follow.
    const better =
      finalists.find(({ holds }, at) => holds === choice.holds && losses[at]! >= loss * NEARLY) ??
      finalists[losses.indexOf(loss)]!;
    if (mayPlanSpin && loss >= DOUBTFUL_LOSS) {
      loss = Math.max(0, Math.min(loss, yield* lossTo(better, own, thoroughly)));
    }
    return { loss, better };
  }

  return { queue, shortfallOf };
}
