// Joins the pure rules of a race and of a battle to a room.
import type { GameOptions } from '@kostky/rules';
import {
  battleOrder,
  createBattle,
  createRace,
  hasStopped,
  isRacing,
  modeOf,
  raceOrder,
  reduceBattle,
  reduceRace,
  type BattleAction,
} from '@kostky/rules/internal';
import type { ContestHost } from './contest.ts';
import type { GroupRules } from './single-round.ts';

export function raceRules(options: GameOptions, count: number): GroupRules {
  let race = createRace(options, count);
  const isForTime = modeOf(race.games[0]!).rankedBy === 'time';
  const hasFinished = (player: number): boolean => isForTime && race.games[player]!.outcome === 'goal';

  return {
    isOver: () => race.isOver,
    game: (player) => race.games[player]!,
    isRunning: (player) => isRacing(race, player),
    due: () => [],
    apply: (player, step) => race !== (race = reduceRace(race, { type: 'step', player, step })),
    forfeit: (player) => void (race = reduceRace(race, { type: 'forfeit', player })),
    order: () => raceOrder(race.games),
    hasPlace: hasFinished,
    figures(player) {
      const { elapsedMs, score, lines } = race.games[player]!;
      if (hasFinished(player)) return { elapsedMs };
      return isForTime && !modeOf(race.games[0]!).score ? { lines } : { score };
    },
  };
}

export function battleRules(
  options: GameOptions,
  seats: readonly number[],
  teams: readonly (number | null)[],
  host: ContestHost,
): GroupRules {
  let battle = createBattle(options, teams);
  const seatOf = (player: number | null): number | null => (player === null ? null : seats[player]!);

  function dispatch(action: BattleAction): boolean {
    if (battle === (battle = reduceBattle(battle, action))) return false;
    for (const event of battle.events) {
      host.broadcast(
        event.type === 'attack'
          ? { ...event, from: seats[event.from]!, to: seats[event.to]! }
          : { type: 'out', seat: seats[event.player]!, by: seatOf(event.by) },
      );
    }
    if (battle.events.length || action.type === 'aim') host.onChange();
    return true;
  }

  return {
    isOver: () => battle.isOver,
    game: (player) => battle.players[player]!.game,
    isRunning: (player) => !battle.players[player]!.isOut && !hasStopped(battle.players[player]!.game),
    due: (player) => battle.players[player]!.due,
    apply: (player, step) => dispatch({ type: 'step', player, step }),
    setClock: (clockMs) => dispatch({ type: 'clock', clockMs }),
    setAim: (player, aim) => dispatch({ type: 'aim', player, aim }),
    forfeit: (player) => dispatch({ type: 'forfeit', player }),
    order: () => battleOrder(battle),
    hasPlace: (player) => battle.players[player]!.isOut,
    entrant(player) {
      const { team, aim, received, attacker, knockouts } = battle.players[player]!;
      return { team, aim, received, attacker: seatOf(attacker), knockouts };
    },
    figures(player) {
      const { game, knockouts } = battle.players[player]!;
      return { elapsedMs: game.elapsedMs, knockouts };
    },
  };
}
