// Takes attacks from one game to the other. It goes by game time alone, so the result is the same whenever
// each player's moves became known. Its functions change the `Routing` that they are given.
import { WIDTH } from '../board.ts';
import { splitOldest, totalRows } from '../garbage.ts';
import { draw, hash, type Dice } from '../random.ts';
import { reduce } from '../reduce.ts';
import { msUntilNextStep } from '../selectors.ts';
import type { Action, GameState } from '../types.ts';
import { extraRows, forBoth, opponentOf, PLAYERS } from './rules.ts';
import type { Player } from './types.ts';

/** Rows that a game sent, and its time then. */
export interface TimedAttack {
  readonly rows: number;
  readonly atMs: number;
}

/** An attack on its way to the other game. */
export interface Delivery extends TimedAttack {
  readonly hole: number;
}

/** One player's side. Its generator gives the holes of what the player receives. */
interface Side extends Dice {
  /** Own attacks that wait until both games are past their millisecond. */
  unrouted: readonly TimedAttack[];
  /** What the player has yet to take. */
  due: readonly Delivery[];
}

export type Routing = [Side, Side];

export const createRouting = (seed: number | string): Routing =>
  forBoth(() => ({ random: hash(`${seed}:holes`), unrouted: [], due: [] }));

const copySide = ({ random, unrouted, due }: Side): Side => ({ random, unrouted, due });

export const copyRouting = (routing: Routing): Routing => [copySide(routing[0]), copySide(routing[1])];

/**
 * Cancels a delivery against the attacks that its receiver made later, as those would have done had it arrived
 * at once. Gives the rows that still arrive, and what is left of the attacks.
 */
export function crossAttacks(
  delivery: TimedAttack,
  attacks: readonly TimedAttack[],
): { rows: number; attacks: TimedAttack[] } {
  const [spent, left] = splitOldest(
    attacks.filter(({ atMs }) => atMs > delivery.atMs),
    delivery.rows,
  );
  const earlier = attacks.filter(({ atMs }) => atMs <= delivery.atMs);
  return { rows: delivery.rows - totalRows(spent), attacks: [...earlier, ...left] };
}

/** Notes an attack, which first cancels what is on its way to the attacker. */
export function addAttack(routing: Routing, player: Player, { rows, atMs }: TimedAttack): void {
  const side = routing[player];
  const [cancelled, due] = splitOldest(side.due, rows);
  const left = rows - totalRows(cancelled);
  side.due = due;
  if (left) side.unrouted = [...side.unrouted, { rows: left, atMs }];
}

/** Sends off every attack made before a time, oldest first. */
export function routeBefore(
  routing: Routing,
  ms: number,
  onAttack?: (attacker: Player, delivery: Delivery) => void,
): void {
  for (;;) {
    const [first, second] = PLAYERS.map((player) => routing[player].unrouted[0]?.atMs ?? Infinity);
    if (Math.min(first!, second!) >= ms) return;
    const attacker = first! <= second! ? 0 : 1;
    const receiver = routing[opponentOf(attacker)];
    const [{ rows, atMs }, ...later] = routing[attacker].unrouted as [TimedAttack];
    routing[attacker].unrouted = later;

    const delivery = { rows: rows + extraRows(atMs), hole: draw(receiver, WIDTH), atMs };
    const crossed = crossAttacks(delivery, receiver.unrouted);
    receiver.unrouted = crossed.attacks;
    if (crossed.rows) receiver.due = [...receiver.due, { ...delivery, rows: crossed.rows }];
    onAttack?.(attacker, delivery);
  }
}

/** Takes the oldest garbage that is due to a player, if it is exactly this. */
export function takeDue(routing: Routing, player: Player, garbage: { rows: number; hole: number }): boolean {
  const [oldest, ...later] = routing[player].due;
  if (oldest?.rows !== garbage.rows || oldest.hole !== garbage.hole) return false;
  routing[player].due = later;
  return true;
}

/** `reduce` that also tells each attack with its exact time, even from inside a long tick. */
export function reduceWithAttacks(
  before: GameState,
  action: Action,
  onAttack: (attack: TimedAttack) => void,
  onStep?: (step: Action, game: GameState) => void,
): GameState {
  let game = before;
  const apply = (step: Action): void => {
    const next = reduce(game, step);
    if (next === game) return;
    game = next;
    onStep?.(step, game);
    for (const event of game.events) {
      if (event.type === 'clear' && event.attack) onAttack({ rows: event.attack.sent, atMs: game.elapsedMs });
    }
  };
  if (action.type !== 'tick') {
    apply(action);
    return game;
  }
  const untilMs = game.elapsedMs + action.ms;
  while (game.status === 'playing' && game.elapsedMs < untilMs) {
    apply({ type: 'tick', ms: Math.min(untilMs - game.elapsedMs, msUntilNextStep(game)) });
  }
  return game;
}
