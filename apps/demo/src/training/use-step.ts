import { useEffect, useState } from 'react';

const read = (name: string): string | null => new URLSearchParams(location.search).get(name);

/**
 * Keeps a step inside a drill in the address, as in `&puzzle=tucks/ledge`. Entering it adds one entry to the history,
 * so that Back and the drill's own way out lead to the same place.
 */
export function useStep(name: string): [string | null, (value: string | null) => void] {
  const [step, setStep] = useState(() => read(name));

  useEffect(() => {
    const follow = (): void => setStep(read(name));
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, [name]);

  function go(value: string | null): void {
    const isEntered: boolean = history.state?.entered === name;
    const url = new URL(location.href);
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);

    if (value === null && isEntered) history.back();
    else if (value !== null && read(name) === null) history.pushState({ entered: name }, '', url);
    else history.replaceState(history.state, '', url);
    setStep(value);
  }

  return [step, go];
}
