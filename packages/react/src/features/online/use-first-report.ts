import { useCallback, useEffect, useRef } from 'react';
import { useTetrisAddon } from '../../core.ts';
import { gameWindow } from '../../shared/game/page.ts';
import { keepReported, readReported } from './stored.ts';

/** Gives a function that is true for a result only once, also across a reload. `place` tells components apart. */
export function useFirstReport(place: string): (id: string) => boolean {
  const addon = useTetrisAddon();
  const reported = useRef('');

  useEffect(() => {
    reported.current ||= readReported(gameWindow(addon), place);
  }, [addon, place]);

  return useCallback(
    (id) => {
      if (id === reported.current) return false;
      reported.current = id;
      keepReported(gameWindow(addon), place, id);
      return true;
    },
    [addon, place],
  );
}
