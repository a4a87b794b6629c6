import { useCallback, useEffect, useRef, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisPreferences } from '../../../core.ts';
import { Counter } from './Counter.tsx';
import { Drill } from './Drill.tsx';
import { hasHalfTurn } from './judge.ts';

/** The props of `Finesse`. */
export interface FinesseProps {
  /**
   * Turns the game into a drill of one target after another.
   * @default false
   */
  drill?: boolean;
  /**
   * With `false`, two quarter turns in place of a half turn are no fault. Nor are they for a player with no key or
   * button for it.
   * @default true
   */
  halfTurn?: boolean;
}

/** Counts the presses beyond the fewest that a piece needs, in any game or as a drill. */
export function Finesse({ drill = false, halfTurn = true }: FinesseProps): ReactElement {
  const addon = useTetrisAddon('<Finesse>');
  const { preferences } = useTetrisPreferences();
  // A change of keys must not begin the drill anew.
  const isAllowed = useRef(halfTurn);
  const allowsHalfTurn = useCallback(() => isAllowed.current, []);

  useEffect(() => {
    isAllowed.current = halfTurn && hasHalfTurn(addon, preferences);
  }, [addon, halfTurn, preferences]);

  const Part = drill ? Drill : Counter;
  return <Part allowsHalfTurn={allowsHalfTurn} />;
}
