import type { Action, Handling } from '../../engine.ts';

/** No finger taps one key faster than this. */
const QUICKEST_TAP_MS = 60;
const LONGEST_DELAY_MS = 500;

function pressesAmong(times: number[], repeatMs: number): number {
  let presses = 0;
  let followsPress = false;
  times.forEach((time, index) => {
    const before = time - (times[index - 1] ?? -Infinity);
    const after = (times[index + 1] ?? Infinity) - time;
    const isFirstRepeat: boolean = followsPress && before <= LONGEST_DELAY_MS && after <= repeatMs;
    followsPress = before > repeatMs && !isFirstRepeat;
    if (followsPress) presses++;
  });
  return presses;
}

/** A replay holds moves, not keys, so the repeats of a key that stayed down are told by their rhythm. */
export function countPresses(actions: readonly Action[], handling: Handling): number {
  const times = { left: [] as number[], right: [] as number[], softDrop: [] as number[] };
  let now = 0;
  let others = 0;
  for (const action of actions) {
    const { type } = action;
    if (action.type === 'tick') now += action.ms;
    else if (type === 'left' || type === 'right' || type === 'softDrop') times[type].push(now);
    else if (type !== 'start' && type !== 'garbage') others++;
  }
  const repeatMs = (rate: number): number => Math.max(QUICKEST_TAP_MS, Math.ceil(rate));
  return (
    others +
    pressesAmong(times.left, repeatMs(handling.repeatRateMs)) +
    pressesAmong(times.right, repeatMs(handling.repeatRateMs)) +
    pressesAmong(times.softDrop, repeatMs(handling.softDropRateMs))
  );
}
