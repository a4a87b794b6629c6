// The one repeat behind keys, pad and gamepad. Its times are the game's own, so no timer's lateness can change it.
import type { Handling, Move } from '@kostky/rules';

/** A move whose key or button is down. */
export interface PressedMove {
  readonly move: Move;
  readonly source: string | undefined;
  /** When it repeats next. It keeps its fraction, so that a rate of 16.7 ms is that on average. */
  readonly dueAt: number;
}

/** The latest press comes first. */
export type Pressed = readonly PressedMove[];

export const repeats = (move: Move): boolean => move === 'left' || move === 'right' || move === 'softDrop';

/** Between repeats, or 0 for all the way at once, as is anything quicker than the game's millisecond. */
export function rateOf(handling: Handling, move: Move): number {
  const ms = move === 'softDrop' ? handling.softDropRateMs : handling.repeatRateMs;
  return ms >= 1 ? ms : 0;
}

/** From a press to its first repeat. */
export function delayOf(handling: Handling, move: Move, softDropWaits: boolean): number {
  const rate = rateOf(handling, move);
  const waits = move !== 'softDrop' || (softDropWaits && rate > 0);
  // A delay of 0 would move twice on the press.
  return (waits && handling.repeatDelayMs) || rate;
}

/** The presses that repeat: the latest sideways, then the latest down. */
export const repeating = (pressed: Pressed): PressedMove[] =>
  [pressed.find(({ move }) => move !== 'softDrop'), pressed.find(({ move }) => move === 'softDrop')].filter(
    (entry) => entry !== undefined,
  );

/** A press that the released one outranked repeats again, after one interval. */
export function withoutPress(
  pressed: Pressed,
  move: Move,
  source: string | undefined,
  now: number,
  handling: Handling,
): Pressed {
  const rest = pressed.filter((entry) => entry.move !== move || entry.source !== source);
  const before = repeating(pressed);
  const revived = repeating(rest).find((entry) => !before.includes(entry));
  return revived
    ? postpone(rest, revived, Math.max(revived.dueAt, now + rateOf(handling, revived.move)))
    : rest;
}

export const postpone = (pressed: Pressed, which: PressedMove, dueAt: number): Pressed =>
  pressed.map((entry) => (entry === which ? { ...entry, dueAt } : entry));

export const msUntilRepeat = (pressed: Pressed, now: number): number =>
  Math.min(...repeating(pressed).map(({ dueAt }) => (dueAt > now ? Math.ceil(dueAt - now) : Infinity)));
