// What a match is played with, and who wins it. Records freeze all of this file.
import { mustBe, oneOf, record, refuseFault, whole, withDefault } from '../check.ts';
import { resolveOptions } from '../options.ts';
import { hash } from '../random.ts';
import { totalAttack } from '../selectors.ts';
import type { GameState, ResolvedOptions } from '../types.ts';
import type { MatchOptions, Pair, Player, RoundFigures, RoundResult } from './types.ts';

export const PLAYERS: Pair<Player> = [0, 1];

/** At this time a round is a draw. */
export const ROUND_MS = 600_000;

/** Drawn rounds could otherwise go on for ever. */
export const MAX_ROUNDS = 25;

/** With separate clocks, how far a game may run past an attack on it that it has not taken. */
export const MAX_TRANSIT_MS = 10_000;

export const opponentOf = (player: Player): Player => (player === 0 ? 1 : 0);

export const forBoth = <T>(make: (player: Player) => T): [T, T] => [make(0), make(1)];

/** What the match adds to an attack: a row in the third minute, two in the fourth, and so on. */
export const extraRows = (atMs: number): number => Math.max(0, Math.floor(atMs / 60_000) - 1);

export interface ResolvedMatchOptions extends Required<Pick<MatchOptions, 'firstTo' | 'clocks'>> {
  /** The options of every game, but with the seed of the match. */
  readonly game: ResolvedOptions;
}

const checkedAsGameOption = (value: unknown): never => value as never;

const checkOptions = record<MatchOptions & Omit<ResolvedMatchOptions, 'game'>>({
  rules: withDefault('modern', checkedAsGameOption),
  seed: checkedAsGameOption,
  startLevel: checkedAsGameOption,
  gravity: checkedAsGameOption,
  setup: checkedAsGameOption,
  firstTo: withDefault(2, whole(1, 10)),
  clocks: withDefault('shared', oneOf(['shared', 'separate'])),
});

export function resolveMatchOptions(given: MatchOptions = {}): ResolvedMatchOptions {
  const { firstTo, clocks, ...game } = checkOptions(given, 'options', refuseFault);
  return { firstTo, clocks, game: resolveOptions({ ...game, versus: true }) };
}

export function checkPlayer(player: unknown): Player {
  return player === 0 || player === 1 ? player : mustBe('action.player', '0 or 1', player);
}

/** The options of both games in a round, counted from 0. */
export const roundOptions = ({ game }: ResolvedMatchOptions, round: number): ResolvedOptions => ({
  ...game,
  seed: hash(`${game.seed}:${round}`) >>> 0,
});

export const hasStopped = ({ status, elapsedMs }: GameState): boolean =>
  status === 'over' || elapsedMs >= ROUND_MS;

/** Whoever lasted longer, `null` for a draw, or `undefined` while that is open. */
export function roundWinner(games: Pair<GameState>): Player | null | undefined {
  const outlasted = (player: Player): boolean => {
    const other = games[opponentOf(player)];
    return other.status === 'over' && games[player].elapsedMs > other.elapsedMs;
  };
  return PLAYERS.find(outlasted) ?? (games.every(hasStopped) ? null : undefined);
}

export function figuresOf(game: GameState): RoundFigures {
  const { score, lines, pieces, elapsedMs } = game;
  return { score, lines, pieces, elapsedMs, attack: totalAttack(game) };
}

export const winsOf = (rounds: readonly Pick<RoundResult, 'winner'>[]): Pair<number> =>
  forBoth((player) => rounds.filter(({ winner }) => winner === player).length);

/** Who has won after these rounds, `null` for a draw, or `undefined` while that is open. */
export function matchWinner(rounds: readonly RoundResult[], firstTo: number): Player | null | undefined {
  const wins = winsOf(rounds);
  if (Math.max(...wins) < firstTo && rounds.length < MAX_ROUNDS) return undefined;
  return PLAYERS.find((player) => wins[player] > wins[opponentOf(player)]) ?? null;
}
