import { useEffect, useState } from 'react';
import { words } from '../words/cs.ts';

export type Opponent = keyof typeof words.opponents;

export const OPPONENTS = Object.keys(words.opponents) as Opponent[];

function readOpponent(): Opponent | null {
  const named = new URLSearchParams(location.search.toLowerCase()).get('opponent')?.trim();
  return OPPONENTS.find((name) => name === named) ?? null;
}

/** Keeps the choice in the address, as in `?opponent=bot`, so that Back leads from the match to the menu. */
export function useOpponent(): [Opponent | null, (opponent: Opponent | null) => void] {
  const [opponent, setOpponent] = useState(readOpponent);

  useEffect(() => {
    const follow = (): void => setOpponent(readOpponent());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function choose(chosen: Opponent | null): void {
    history.pushState(null, '', chosen ? `?opponent=${chosen}` : location.pathname);
    setOpponent(chosen);
  }

  return [opponent, choose];
}
