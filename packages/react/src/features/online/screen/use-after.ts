import { useEffect, useState } from 'react';

/** A result's buttons wait, or a player who is still tapping would press one. */
export const LAST_LOOK_MS = 1200;

/** Whether `isOn` has been true for `ms`. */
export function useAfter(ms: number, isOn: boolean): boolean {
  const [hasPassed, setPassed] = useState(false);
  useEffect(() => {
    if (!isOn) return;
    const timer = setTimeout(() => setPassed(true), ms);
    return () => {
      clearTimeout(timer);
      setPassed(false);
    };
  }, [isOn, ms]);
  return isOn && hasPassed;
}
