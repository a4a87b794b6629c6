// @ts-check
// The five checks of `reviewGame`. The benchmark `review` runs them on many games, and a test on a few.
import assert from 'node:assert/strict';
import {
  createGame,
  createReplay,
  formatBoard,
  incomingRows,
  reduce,
  reviewGame,
  solveInSteps,
  suggestMoves,
} from 'kostky/engine';

/** @typedef {import('kostky/engine').Action} Action */
/** @typedef {import('kostky/engine').GameOptions} GameOptions */
/** @typedef {import('kostky/engine').GameReview} GameReview */
/** @typedef {import('kostky/engine').GameState} GameState */
/** @typedef {import('kostky/engine').Move} Move */
/** @typedef {{ options: GameOptions, actions: Action[], starts: { state: GameState, index: number }[], review?: GameReview }} Played */
/** @typedef {{ hits: number, of: number }} Count */

const PACE_MS = 333;
const PIECES_PLAYED_ON = 10;
/** Good enough to play on, and many times quicker than the strongest. */
const QUICK_BOT = { strength: 6 };

/** @type {(seed: number) => (limit: number) => number} */
function diceFrom(seed) {
  let value = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  return (limit) => Math.floor(((value = (Math.imul(value, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

/** @type {(state: GameState, moves: Move[]) => GameState} */
const after = (state, moves) => moves.reduce((now, type) => reduce(now, { type }), state);

/** @type {(state: GameState) => Move[][]} One way to each place that turns, shifts and a hard drop reach. */
function dropsOf(state) {
  const drops = new Map();
  for (let turns = 0; turns < 4; turns++) {
    for (let dx = -5; dx <= 5; dx++) {
      const shifts = Array(Math.abs(dx)).fill(dx < 0 ? 'left' : 'right');
      const moves = [...Array(turns).fill('rotateCw'), ...shifts, 'hardDrop'];
      const end = after(state, moves);
      if (end.pieces === state.pieces + 1) drops.set(formatBoard(end), moves);
    }
  }
  return [...drops.values()];
}

/** @type {(state: GameState) => { height: number, holes: number }} */
function stackOf(state) {
  const rows = formatBoard(state).split('\n');
  const columns = Array.from({ length: 10 }, (_, x) =>
    rows
      .map((row) => row[x])
      .join('')
      .replace(/^\.+/, ''),
  );
  const holes = columns.join('').split('.').length - 1;
  return { height: Math.max(...columns.map(({ length }) => length)), holes };
}

/**
 * The bot at three pieces a second: the strongest, unless `randomPercent` is given. In versus, one or two rows of garbage come with every twelfth piece.
 * @type {(options: GameOptions & { seed: number }, pieces: number, randomPercent?: number) => Played}
 */
export function playGame(options, pieces, randomPercent) {
  const [below, chance] = [diceFrom(options.seed), diceFrom(-2 - options.seed)];
  /** @type {Played} */
  const played = { options, actions: [], starts: [] };
  let state = createGame(options);
  /** @type {(action: Action) => void} */
  function act(action) {
    played.actions.push(action);
    state = reduce(state, action);
  }

  act({ type: 'start' });
  while (state.status === 'playing' && state.pieces < pieces) {
    played.starts[state.pieces] ??= { state, index: played.actions.length };
    act({ type: 'tick', ms: PACE_MS });
    if (options.versus && state.pieces % 12 === 7)
      act({ type: 'garbage', rows: 1 + below(2), hole: below(10) });
    const drops = chance(100) < (randomPercent ?? 0) ? dropsOf(state) : [];
    for (const type of drops[below(drops.length)] ??
      suggestMoves(state, randomPercent === undefined ? {} : QUICK_BOT))
      act({ type });
  }
  played.starts[state.pieces] = { state, index: played.actions.length };
  return played;
}

/** @type {(options: GameOptions, actions: Action[]) => GameReview} */
export function review(options, actions) {
  const result = reviewGame(createReplay(options, actions));
  assert(result.ok, 'A game of the bot was refused.');
  return result.value;
}

/** @type {(game: Played) => GameReview} Several checks read one game. */
const reviewOf = (game) => (game.review ??= review(game.options, game.actions));

/** @type {(piece?: { verdict: string }) => boolean} */
const isMistake = (piece) => piece?.verdict === 'mistake' || piece?.verdict === 'blunder';

/** @type {(outcomes: boolean[]) => Count} */
const count = (outcomes) => ({ hits: outcomes.filter(Boolean).length, of: outcomes.length });

/** @type {(games: Played[]) => Count} */
export const mistakesIn = (games) => count(games.flatMap((game) => reviewOf(game).pieces.map(isMistake)));

/**
 * Every `step` pieces, ends the game with a drop that buries two cells or more, if another drop buries none.
 * @type {(games: Played[], step: number) => Count}
 */
export function buryingsFound(games, step) {
  const below = diceFrom(0);
  return count(
    games.flatMap(({ options, actions, starts }) =>
      starts.flatMap(({ state, index }) => {
        if (state.pieces % step !== step - 1 || incomingRows(state)) return [];
        const { holes } = stackOf(state);
        const drops = dropsOf(state).map((moves) => ({
          moves,
          buried: stackOf(after(state, moves)).holes - holes,
        }));
        const bad = drops.filter(({ buried }) => buried >= 2);
        const chosen = bad[below(bad.length)];
        if (!chosen || drops.every(({ buried }) => buried > 0)) return [];
        const played = [...actions.slice(0, index), ...chosen.moves.map((type) => ({ type }))];
        return isMistake(review(options, played).pieces.at(-1));
      }),
    ),
  );
}

/** @type {(runs: Played[][]) => Count} Each run has the games of one seed, from the least random. */
export const runsInOrder = (runs) =>
  count(
    runs.map((games) =>
      games
        .map((game) => reviewOf(game).accuracy)
        .every((accuracy, at, all) => !at || accuracy < (all[at - 1] ?? 0)),
    ),
  );

/** @typedef {{ board?: string, queue: string, goal: import('kostky/engine').PuzzleGoal }} Puzzle */

/** @type {(puzzles: readonly Puzzle[]) => Count} The pieces of each puzzle's solution, in a versus game. */
export function blundersIn(puzzles) {
  return count(
    puzzles.flatMap(({ board, queue, goal }) => {
      /** @type {GameOptions} */
      const options = { rules: 'modern', versus: true, setup: { board, queue } };
      const start = reduce(createGame(options), { type: 'start' });
      const steps = solveInSteps(start, goal, { previews: queue.length - 1 });
      let step = steps.next();
      while (!step.done) step = steps.next();
      assert(step.value, `The puzzle with ${queue} has no solution.`);
      const actions = /** @type {const} */ (['start', ...step.value.flat()]).map((type) => ({ type }));
      return review(options, actions).pieces.map(({ verdict }) => verdict === 'blunder');
    }),
  );
}

/**
 * The stack after each of the bot's next pieces, summed: its height and holes, less the rows that were sent.
 * @type {(state: GameState) => number}
 */
function troubleFrom(state) {
  let [trouble, sent] = [0, 0];
  for (let piece = 0; piece <= PIECES_PLAYED_ON && state.outcome !== 'goal'; piece++) {
    if (state.outcome) return Infinity;
    for (const event of state.events) if (event.type === 'clear') sent += event.attack?.sent ?? 0;
    const { height, holes } = stackOf(state);
    if (piece) trouble += height + holes + incomingRows(state) - sent;
    state = after(state, suggestMoves(state, QUICK_BOT));
  }
  return trouble;
}

/** @type {(games: Played[]) => Count} A tie is no hit. */
export const betterPlacesAhead = (games) =>
  count(
    games.flatMap((game) =>
      reviewOf(game).pieces.flatMap((piece, at) => {
        const [start, next] = [game.starts[at], game.starts[at + 1]];
        if (!isMistake(piece) || !start || !next) return [];
        // Both get the garbage that came during the player's piece.
        const garbage = game.actions.slice(start.index, next.index).filter(({ type }) => type === 'garbage');
        const waiting = garbage.reduce(reduce, start.state);
        return troubleFrom(after(waiting, piece.better ?? [])) < troubleFrom(next.state);
      }),
    ),
  );
