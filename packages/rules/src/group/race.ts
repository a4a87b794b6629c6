// A race of any number of players on the same pieces, with no garbage. Each game has a clock of its own.
import { createGame } from '../create.ts';
import { ROUND_MS } from '../match/rules.ts';
import { reduce } from '../reduce.ts';
import { goalLeft, modeOf } from '../selectors.ts';
import type { GameOptions, GameState } from '../types.ts';
import { orderBy } from './places.ts';
import { reduceUntil, type Step } from './step.ts';

/** How long a race for time goes on once half have finished. */
const LAST_STRETCH_MS = 60_000;

export interface Race {
  readonly games: readonly GameState[];
  /** The players whose games were ended where they stood. */
  readonly forfeited: readonly number[];
  /** The game time at which every game stops. */
  readonly endMs: number;
  readonly isOver: boolean;
}

export type RaceAction = { type: 'step'; player: number; step: Step } | { type: 'forfeit'; player: number };

/** A race that has started. */
export function createRace(options: GameOptions, count: number): Race {
  const game = reduce(createGame(options), { type: 'start' });
  return { games: Array<GameState>(count).fill(game), forfeited: [], endMs: ROUND_MS, isOver: false };
}

export const isRacing = ({ games, forfeited, endMs }: Race, player: number): boolean =>
  !games[player]!.outcome && games[player]!.elapsedMs < endMs && !forfeited.includes(player);

function endOf(games: readonly GameState[]): number {
  if (modeOf(games[0]!).rankedBy !== 'time') return ROUND_MS;
  const times = games.filter(({ outcome }) => outcome === 'goal').map(({ elapsedMs }) => elapsedMs);
  const halfMs = times.sort((a, b) => a - b)[Math.ceil(games.length / 2) - 1] ?? Infinity;
  return Math.min(ROUND_MS, halfMs + LAST_STRETCH_MS);
}

/** The race after an action. It returns the same object for a step that cannot be made. */
export function reduceRace(before: Race, action: RaceAction): Race {
  const { player } = action;
  if (!isRacing(before, player)) return before;
  const race = { ...before, games: [...before.games] };
  if (action.type === 'forfeit') race.forfeited = [...before.forfeited, player];
  else {
    const game = (race.games[player] = reduceUntil(before.games[player]!, action.step, before.endMs));
    if (game === before.games[player]) return before;
    if (game.outcome === 'goal') race.endMs = endOf(race.games);
  }
  race.isOver = !race.games.some((_, other) => isRacing(race, other));
  return race;
}

function progressOf(game: GameState): number {
  const left = goalLeft(game);
  return left && 'lines' in left ? -left.lines : game.score;
}

/** The players from the best down: by `rankedBy`, and those who fell short of a goal after, by how far they got. */
export const raceOrder = (games: readonly GameState[]): number[] =>
  orderBy(games, (game) => {
    if (modeOf(game).rankedBy === 'score') return [game.score, game.lines];
    return game.outcome === 'goal' ? [1, -game.elapsedMs, 0] : [0, progressOf(game), game.score];
  });
