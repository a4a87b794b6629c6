import { createGame } from '../create.ts';
import { attempt, parseReplay, type ReplayOptions } from '../replay/parse.ts';
import { differingOption, playActions } from '../replay/verify.ts';
import { refuse } from '../result.ts';
import { gameOptions } from '../selectors.ts';
import type { GameOptions, GameState, Result } from '../types.ts';
import { parseMatchRecord, type Settings } from './record.ts';
import { addAttack, createRouting, reduceWithAttacks, routeBefore, takeDue } from './routing.ts';
import {
  figuresOf,
  forBoth,
  matchWinner,
  MAX_TRANSIT_MS,
  opponentOf,
  PLAYERS,
  resolveMatchOptions,
  ROUND_MS,
  roundOptions,
  roundWinner,
  winsOf,
  type ResolvedMatchOptions,
} from './rules.ts';
import type { Match, MatchOptions, Pair, Player, RoundResult } from './types.ts';

/** A round of a record. Only the last can be unfinished, and then its `winner` is `null`. */
export interface VerifiedRound extends RoundResult {
  readonly finished: boolean;
  /** Ordinary replays that start together, so a viewer plays them side by side. */
  readonly replays: Pair<string>;
}

/** What playing a record gave. */
export interface VerifiedMatch extends Pick<Match, 'wins' | 'winner' | 'forfeitedBy'> {
  readonly status: 'playing' | 'over';
  readonly options: MatchOptions;
  readonly rounds: readonly VerifiedRound[];
}

/** Rows that a player sent, or took if there is a hole. */
interface Exchange {
  readonly player: Player;
  readonly atMs: number;
  readonly rows: number;
  readonly hole?: number;
}

interface PlayedGame {
  readonly end: GameState;
  readonly exchanges: Exchange[];
}

function playGame(text: string, player: Player, expected: GameOptions): Result<PlayedGame> {
  const replay = parseReplay(text);
  if (!replay.ok) return replay;
  const ready = createGame(replay.value.options);
  const other = differingOption(gameOptions(ready), expected);
  if (other) return refuse('malformed', `A replay's "${other}" is not that of its round.`);
  const totalMs = replay.value.actions.reduce((sum, step) => sum + (step.type === 'tick' ? step.ms : 0), 0);
  if (totalMs > ROUND_MS) return refuse('afterEnd', 'A replay goes on after the ten minutes of a round.');

  const exchanges: Exchange[] = [];
  const end = playActions(ready, replay.value.actions, (game, action) => {
    if (action.type === 'garbage') {
      exchanges.push({ player, atMs: game.elapsedMs, rows: action.rows, hole: action.hole });
    }
    return reduceWithAttacks(game, action, (sent) => {
      if (sent.rows) exchanges.push({ player, ...sent });
    });
  });
  return end.ok ? { ok: true, value: { end: end.value, exchanges } } : end;
}

/** Whether each player took just what the other's attacks come to, and in time. */
function garbageAgrees(games: Pair<PlayedGame>, seed: number | string, shared: boolean): boolean {
  const routing = createRouting(seed);
  const isOverdue = (player: Player, atMs: number): boolean =>
    atMs > (routing[player].due[0]?.atMs ?? Infinity) + (shared ? 0 : MAX_TRANSIT_MS);
  // With shared clocks, garbage comes at the very end of the millisecond in which it was sent.
  const timeOf = ({ atMs, hole }: Exchange): number => atMs + (shared && hole !== undefined ? 0.5 : 0);

  const inOrder = games.every(({ exchanges }) =>
    exchanges.every((exchange, index) => !index || timeOf(exchanges[index - 1]!) <= timeOf(exchange)),
  );
  if (!inOrder) return false;
  for (const exchange of games.flatMap(({ exchanges }) => exchanges).sort((a, b) => timeOf(a) - timeOf(b))) {
    const { player, atMs, rows, hole } = exchange;
    routeBefore(routing, timeOf(exchange));
    if (isOverdue(player, atMs)) return false;
    if (hole === undefined) addAttack(routing, player, exchange);
    else if (!takeDue(routing, player, { rows, hole })) return false;
  }
  routeBefore(routing, Infinity);
  return !PLAYERS.some((player) => isOverdue(player, games[player].end.elapsedMs));
}

function verifyRound(
  replays: Pair<string>,
  options: ResolvedMatchOptions,
  round: number,
): Result<VerifiedRound> {
  const expected = roundOptions(options, round);
  const [first, second] = forBoth((player) => playGame(replays[player], player, expected));
  if (!first.ok) return first;
  if (!second.ok) return second;
  const games = [first.value, second.value] as const;
  if (!garbageAgrees(games, expected.seed, options.clocks === 'shared')) {
    return refuse(
      'wrongGarbage',
      `In round ${round + 1}, what one player received is not what the other sent.`,
    );
  }
  const winner = roundWinner(forBoth((player) => games[player].end));
  const figures = forBoth((player) => figuresOf(games[player].end));
  return { ok: true, value: { winner: winner ?? null, figures, finished: winner !== undefined, replays } };
}

function statedOptions({ seed, firstTo, clocks }: Settings, game: ReplayOptions): MatchOptions {
  const { rules, startLevel, gravity, setup } = game;
  return { rules, seed, startLevel, gravity, ...(setup && { setup }), firstTo, clocks };
}

function differingMatchOption(played: ResolvedMatchOptions, expected: MatchOptions): string | undefined {
  const wanted = resolveMatchOptions(expected);
  return (
    differingOption(played.game, { ...wanted.game, seed: expected.seed }) ??
    (['firstTo', 'clocks'] as const).find((name) => played[name] !== wanted[name])
  );
}

/**
 * Plays the record of a match, and checks that what each player received follows from what the other sent.
 * Never throws. It refuses for the reasons of `verifyReplay`, with `notMatch` in place of `notReplay`, and
 * for `wrongGarbage`.
 * @param expected The options that the match must have. What it leaves out must be the default, except that
 * any seed will do unless it names one.
 */
export function verifyMatch(text: string, expected?: MatchOptions): Result<VerifiedMatch> {
  const record = parseMatchRecord(text);
  if (!record.ok) return record;
  const { settings, replays } = record.value;
  const firstReplay = parseReplay(replays[0]![0]);
  if (!firstReplay.ok) return firstReplay;
  const options = statedOptions(settings, firstReplay.value.options);
  const resolved = attempt(
    () => resolveMatchOptions(options),
    'badOptions',
    'The match has impossible options',
  );
  if (!resolved.ok) return resolved;

  if (expected !== undefined) {
    const other = attempt(
      () => differingMatchOption(resolved.value, expected),
      'badExpected',
      'The expected options are bad',
    );
    if (!other.ok) return other;
    if (other.value) return refuse('otherOptions', `The match's "${other.value}" is not what was expected.`);
  }

  const rounds: VerifiedRound[] = [];
  let winner: Player | null | undefined;
  for (const [index, pair] of replays.entries()) {
    if (winner !== undefined) return refuse('afterEnd', 'The record goes on after the match was decided.');
    if (rounds.at(-1)?.finished === false) return refuse('malformed', `Round ${index} has no end.`);
    const round = verifyRound(pair, resolved.value, index);
    if (!round.ok) return round;
    rounds.push(round.value);
    if (round.value.finished) winner = matchWinner(rounds, resolved.value.firstTo);
  }
  const { forfeitedBy } = settings;
  if (forfeitedBy !== null) {
    if (winner !== undefined) return refuse('afterEnd', 'A player forfeits after the match was decided.');
    winner = opponentOf(forfeitedBy);
  }
  const status = winner === undefined ? 'playing' : 'over';
  return {
    ok: true,
    value: { status, winner: winner ?? null, wins: winsOf(rounds), forfeitedBy, options, rounds },
  };
}
