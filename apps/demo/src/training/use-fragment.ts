import { useEffect, useState } from 'react';

const read = (): string => location.hash.slice(1);

/** What follows `#` in the address that the visitor opened or has gone to since. */
export function useFragment(): string {
  const [fragment, setFragment] = useState(read);
  useEffect(() => {
    const follow = (): void => setFragment(read());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  return fragment;
}
