// Plays the two games of a round. These functions change a fresh copy of the match.
import { K2 } from '../replay/format.ts';
import { writeAction } from '../replay/write.ts';
import { msUntilNextStep } from '../selectors.ts';
import type { Action, GameState } from '../types.ts';
import { addAttack, reduceWithAttacks, routeBefore, takeDue } from './routing.ts';
import { hasStopped, MAX_TRANSIT_MS, opponentOf, PLAYERS, ROUND_MS, roundWinner } from './rules.ts';
import type { MatchState } from './state.ts';
import type { Player } from './types.ts';

export function play(match: MatchState, player: Player, action: Action): void {
  if (hasStopped(match.games[player])) return;
  match.games[player] = reduceWithAttacks(
    match.games[player],
    action,
    (attack) => addAttack(match.routing, player, attack),
    (step, { events, elapsedMs }) => {
      const log = match.logs[player];
      const digits = writeAction(K2, elapsedMs - log.atMs, step);
      if (digits) match.logs[player] = { written: log.written + digits, atMs: elapsedMs };
      match.events.push({ type: 'played', player, action: step, events });
    },
  );
}

export function takeGarbage(
  match: MatchState,
  player: Player,
  { rows, hole }: { rows: number; hole: number },
): void {
  if (hasStopped(match.games[player]) || !takeDue(match.routing, player, { rows, hole })) return;
  play(match, player, { type: 'garbage', rows, hole });
}

function route(match: MatchState, beforeMs: number): void {
  routeBefore(match.routing, beforeMs, (player, delivery) =>
    match.events.push({ type: 'attack', player, ...delivery }),
  );
}

/** How far shared clocks can go at one stroke. Once a game is over, a millisecond decides the round. */
export const msUntilSharedStep = ({ games }: MatchState): number =>
  games.some(hasStopped) ? 1 : Math.min(ROUND_MS - games[0].elapsedMs, ...games.map(msUntilNextStep));

export function tickBoth(match: MatchState, ms: number): void {
  while (ms > 0 && roundWinner(match.games) === undefined) {
    // Only now is it sure that nothing more will happen in this millisecond.
    route(match, Infinity);
    for (const player of PLAYERS) {
      for (const delivery of match.routing[player].due) takeGarbage(match, player, delivery);
    }
    const span = Math.min(ms, msUntilSharedStep(match));
    for (const player of PLAYERS) play(match, player, { type: 'tick', ms: span });
    ms -= span;
  }
}

/** The time before which nothing more can happen in a game. */
const knownUntil = (game: GameState): number => (hasStopped(game) ? Infinity : game.elapsedMs);

/** Does nothing if the game would get too far ahead of an attack that it has not taken, or may yet get. */
export function tickOne(match: MatchState, player: Player, ms: number): void {
  const { games, routing } = match;
  const opponent = opponentOf(player);
  const untilMs = Math.min(games[player].elapsedMs + ms, ROUND_MS);
  const oldestAttack = routing[player].due[0] ?? routing[opponent].unrouted[0];
  if (untilMs > (oldestAttack?.atMs ?? knownUntil(games[opponent])) + MAX_TRANSIT_MS) return;
  play(match, player, { type: 'tick', ms: untilMs - games[player].elapsedMs });
  route(match, Math.min(...games.map(knownUntil)));
}
