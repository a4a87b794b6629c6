import { RACE_GOALS, type Setup } from '@kostky/protocol';
import type { GameOptions } from '@kostky/rules';
import type { Contest, ContestHost } from './contest.ts';
import { Duel } from './duel.ts';
import { battleRules, raceRules } from './group-rules.ts';
import { SingleRound } from './single-round.ts';
import { Tournament } from './tournament.ts';

interface Entrant {
  seat: number;
  team: number | null;
  points: number;
}

/** `given` are the game options of an owner's room. They take the place of the setup's. */
export function startContest(
  { format, rules, goal, firstTo }: Setup,
  given: GameOptions | undefined,
  entrants: readonly Entrant[],
  host: ContestHost,
): Contest {
  const seats = entrants.map(({ seat }) => seat);
  if (format === 'duel') return new Duel([seats[0]!, seats[1]!], { ...given, firstTo }, host);
  if (format === 'knockout') {
    const points = entrants.map((entrant) => entrant.points);
    return new Tournament(seats, points, { ...given, firstTo }, host);
  }
  const seed = host.randomSeed();
  if (format === 'race') {
    const options = { seed, ...(given ?? { rules, ...RACE_GOALS[goal] }) };
    return new SingleRound(seats, raceRules(options, seats.length), host);
  }
  const teams = entrants.map(({ team }) => team);
  return new SingleRound(seats, battleRules({ seed, rules: 'modern', ...given }, seats, teams, host), host);
}
