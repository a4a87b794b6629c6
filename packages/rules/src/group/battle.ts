// A battle of any number of players. Each game has a clock of its own, and an attack is routed when it becomes known.
import { WIDTH } from '../board.ts';
import { createGame } from '../create.ts';
import { splitOldest, totalRows } from '../garbage.ts';
import type { Delivery } from '../match/routing.ts';
import { hasStopped, ROUND_MS } from '../match/rules.ts';
import { draw, hash, type Dice } from '../random.ts';
import { reduce } from '../reduce.ts';
import { gameOptions, incomingRows, stackHeight } from '../selectors.ts';
import type { GameOptions, GameState } from '../types.ts';
import { orderBy } from './places.ts';
import { reduceUntil, type Step } from './step.ts';
import { areAllies, targetsOf, type Aim, type Contender } from './targets.ts';

/** So that a crowd cannot bury a beginner at once. */
const MAX_WAITING_ROWS = 16;
/** In the opening a player is sent at most so many rows in all, or one strong player could finish a beginner in 15 s. */
const OPENING = { untilMs: 30_000, rows: 10 };
/** For how long after an attack a knock-out is credited to the attacker. */
const CREDIT_MS = 10_000;
/** Beginners hardly attack, so from each of these times everyone gets a row at shorter intervals. */
const PRESSURE = [
  { fromMs: 120_000, everyMs: 10_000 },
  { fromMs: 180_000, everyMs: 5000 },
  { fromMs: 240_000, everyMs: 2000 },
];

export interface BattlePlayer extends Contender {
  readonly game: GameState;
  readonly aim: Aim;
  /** The garbage that the game has yet to take, oldest first. */
  readonly due: readonly Delivery[];
  readonly sent: number;
  readonly attackedAtMs: number;
  readonly knockouts: number;
}

export type BattleEvent =
  | { type: 'attack'; from: number; to: number; rows: number }
  | { type: 'out'; player: number; by: number | null };

export interface Battle {
  readonly players: readonly BattlePlayer[];
  /** The room's time. */
  readonly clockMs: number;
  readonly isOver: boolean;
  /** Each row that was sent, the room's too, is in one of the other three, or still waits. */
  readonly rows: Readonly<Record<'sent' | 'cancelled' | 'risen' | 'dropped', number>>;
  /** The generator of the holes. */
  readonly random: number;
  /** What the last action caused. */
  readonly events: readonly BattleEvent[];
}

export type BattleAction =
  | { type: 'step'; player: number; step: Step }
  | { type: 'aim'; player: number; aim: Aim }
  /** Ends a player's game where it stands. */
  | { type: 'forfeit'; player: number }
  | { type: 'clock'; clockMs: number };

/** A fresh copy, which the functions below change. */
interface Draft extends Dice {
  players: BattlePlayer[];
  clockMs: number;
  isOver: boolean;
  rows: Record<keyof Battle['rows'], number>;
  events: BattleEvent[];
}

/** A battle that has started. `teams` has each player's team, or `null` for one who plays alone. */
export function createBattle(options: GameOptions, teams: readonly (number | null)[]): Battle {
  const game = reduce(createGame({ ...options, versus: true }), { type: 'start' });
  const figures = { received: 0, sent: 0, knockouts: 0, attacker: null, attackedAtMs: 0 };
  return {
    players: teams.map((team) => ({ game, team, aim: 'even', due: [], isOut: false, ...figures })),
    clockMs: 0,
    isOver: false,
    rows: { sent: 0, cancelled: 0, risen: 0, dropped: 0 },
    random: hash(`${gameOptions(game).seed}:holes`),
    events: [],
  };
}

export const waitingRows = ({ game, due, isOut }: BattlePlayer): number =>
  isOut ? 0 : incomingRows(game) + totalRows(due);

/** How many rows the room has sent to each player by a time. */
export const pressureBy = (clockMs: number): number =>
  PRESSURE.reduce((rows, { fromMs, everyMs }, index) => {
    const untilMs = Math.min(clockMs + 1, PRESSURE[index + 1]?.fromMs ?? Infinity);
    return rows + Math.max(0, Math.ceil((untilMs - fromMs) / everyMs));
  }, 0);

function change(battle: Draft, player: number, changes: Partial<BattlePlayer>): void {
  battle.players[player] = { ...battle.players[player]!, ...changes };
}

/** Gives a player as many of the rows as may wait, and says how many that was. */
function deliver(battle: Draft, player: number, offered: number): number {
  const receiver = battle.players[player]!;
  const allowed = battle.clockMs < OPENING.untilMs ? OPENING.rows - receiver.received : Infinity;
  const rows = Math.min(offered, allowed, MAX_WAITING_ROWS - waitingRows(receiver));
  if (!rows) return 0;
  change(battle, player, {
    due: [...receiver.due, { rows, hole: draw(battle, WIDTH), atMs: battle.clockMs }],
  });
  return rows;
}

/** An attack first cancels what is on its way to the attacker. */
function attack(battle: Draft, from: number, worth: number): void {
  const { players } = battle;
  const sender = players[from]!;
  const [cancelled, due] = splitOldest(sender.due, worth);
  let left = worth - totalRows(cancelled);
  change(battle, from, { due, sent: sender.sent + left });
  battle.rows.cancelled += worth - left;
  battle.rows.sent += left;

  for (const to of targetsOf(players, from, sender.aim, (player) => stackHeight(players[player]!.game))) {
    const rows = deliver(battle, to, left);
    if (!rows) continue;
    left -= rows;
    change(battle, to, {
      received: players[to]!.received + rows,
      attacker: from,
      attackedAtMs: battle.clockMs,
    });
    battle.events.push({ type: 'attack', from, to, rows });
  }
  battle.rows.dropped += left;
}

function putOut(battle: Draft, player: number): void {
  const loser = battle.players[player]!;
  const by = battle.clockMs - loser.attackedAtMs <= CREDIT_MS ? loser.attacker : null;
  battle.rows.dropped += waitingRows(loser);
  change(battle, player, { isOut: true, due: [] });
  if (by !== null) change(battle, by, { knockouts: battle.players[by]!.knockouts + 1 });
  battle.events.push({ type: 'out', player, by });
}

/** Says whether the step could be made. */
function play(battle: Draft, player: number, step: Step): boolean {
  const before = battle.players[player]!;
  let { due } = before;
  if (step.type === 'garbage') {
    if (due[0]?.rows !== step.rows || due[0].hole !== step.hole) return false;
    due = due.slice(1);
  }
  const game = reduceUntil(before.game, step, ROUND_MS);
  if (game === before.game) return false;
  change(battle, player, { game, due });
  for (const event of game.events) {
    if (event.type === 'lock') battle.rows.risen += event.garbage ?? 0;
    if (event.type !== 'clear' || !event.attack) continue;
    battle.rows.cancelled += event.attack.cancelled;
    if (event.attack.sent) attack(battle, player, event.attack.sent);
  }
  if (game.outcome) putOut(battle, player);
  return true;
}

function passTime(battle: Draft, clockMs: number): void {
  const rows = pressureBy(clockMs) - pressureBy(battle.clockMs);
  battle.clockMs = clockMs;
  if (!rows) return;
  battle.players.forEach(({ isOut }, player) => {
    if (isOut) return;
    battle.rows.sent += rows;
    battle.rows.dropped += rows - deliver(battle, player, rows);
  });
}

/** The last side must also have outlasted the others in game time, since its games may lag behind theirs. */
function isDecided(players: readonly BattlePlayer[]): boolean {
  if (players.every(({ isOut, game }) => isOut || hasStopped(game))) return true;
  const survivor = players.find(({ isOut }) => !isOut)!;
  if (!players.every((other) => other.isOut || areAllies(survivor, other))) return false;
  const beaten = players.filter((other) => !areAllies(survivor, other));
  const lastOutMs = Math.max(...beaten.map(({ game }) => game.elapsedMs));
  return players.some(({ isOut, game }) => !isOut && game.elapsedMs > lastOutMs);
}

/** The battle after an action. It returns the same object for a step that cannot be made. */
export function reduceBattle(before: Battle, action: BattleAction): Battle {
  const isIdle =
    action.type === 'clock' ? action.clockMs <= before.clockMs : before.players[action.player]!.isOut;
  if (before.isOver || isIdle) return before;
  const battle: Draft = { ...before, players: [...before.players], rows: { ...before.rows }, events: [] };
  if (action.type === 'clock') passTime(battle, action.clockMs);
  else if (action.type === 'aim') change(battle, action.player, { aim: action.aim });
  else if (action.type === 'forfeit') putOut(battle, action.player);
  else if (!play(battle, action.player, action.step)) return before;
  battle.isOver = isDecided(battle.players);
  return battle;
}

/** The players from the best down: by game time at the top-out, then by rows sent, then by order of joining. */
export const battleOrder = ({ players }: Battle): number[] =>
  orderBy(players, ({ isOut, game, sent }) => [isOut ? game.elapsedMs : Infinity, sent]);
