import { useEffect, useState } from 'react';
import { useHeadingFocus } from './use-heading-focus.ts';

function readChoice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | null {
  const named = new URLSearchParams(location.search.toLowerCase()).get(name)?.trim();
  return choices.find((choice) => choice === named) ?? null;
}

/** Keeps a menu's choice in the address, as in `?drill=finesse`, so that Back leads from the game to the menu. */
export function useQueryChoice<Choice extends string>(
  name: string,
  choices: readonly Choice[],
): [Choice | null, (choice: Choice | null) => void] {
  const [choice, setChoice] = useState(() => readChoice(name, choices));
  useHeadingFocus(choice);

  useEffect(() => {
    const follow = (): void => setChoice(readChoice(name, choices));
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [name, choices]);

  function choose(chosen: Choice | null): void {
    history.pushState(null, '', chosen ? `?${name}=${chosen}` : location.pathname);
    setChoice(chosen);
  }

  return [choice, choose];
}
