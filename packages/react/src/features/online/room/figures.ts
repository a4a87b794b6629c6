// What a page works out from the view and the games that it follows.
import type { RoomView, Standing } from '@kostky/protocol';
import { goalLeft, type GameState } from '@kostky/rules';
import { modeOf, raceOrder, stackHeight, targetsOf } from '@kostky/rules/internal';
import { seatsIn, type RoomWords } from './context.ts';

type GameAt = (seat: number) => GameState | undefined;

export const livingIn = ({ entrants }: RoomView): number[] =>
  seatsIn(entrants).filter((seat) => !entrants[seat]!.place);

/** Whom a player's next attack would go to. */
export function targetOf({ entrants }: RoomView, own: number, gameAt: GameAt): number | undefined {
  const seats = seatsIn(entrants);
  if (!entrants[own]) return undefined;
  const contenders = Object.values(entrants).map(({ team = null, place, received = 0, attacker }) => ({
    ...{ team, received, isOut: !!place },
    attacker: seats.indexOf(attacker!),
  }));
  const heightOf = (player: number): number => {
    const game = gameAt(seats[player]!);
    return game ? stackHeight(game) : 0;
  };
  return seats[targetsOf(contenders, seats.indexOf(own), entrants[own].aim ?? 'even', heightOf)[0]!];
}

/** The seats of a race from the leader down, with their games. */
export function raceStandings({ entrants }: RoomView, gameAt: GameAt): { seat: number; game: GameState }[] {
  const runners = seatsIn(entrants).flatMap((seat) => (gameAt(seat) ? { seat, game: gameAt(seat)! } : []));
  return raceOrder(runners.map(({ game }) => game)).map((index) => runners[index]!);
}

export function describeProgress(game: GameState, { t, formatTime, formatNumber }: RoomWords): string {
  const left = goalLeft(game);
  if (game.outcome === 'goal' && modeOf(game).rankedBy === 'time') return formatTime(game.elapsedMs);
  return left && 'lines' in left ? t('room.rowsLeft', { count: left.lines }) : formatNumber(game.score);
}

export function describeFigures({ figures }: Standing, { t, formatTime, formatNumber }: RoomWords): string {
  const { elapsedMs, score, lines, knockouts } = figures;
  if (knockouts !== undefined) return knockouts ? t('room.knockouts', { count: knockouts }) : '';
  if (elapsedMs !== undefined) return formatTime(elapsedMs);
  if (lines !== undefined) return t('lineCount', { count: lines });
  return score === undefined ? '' : formatNumber(score);
}
