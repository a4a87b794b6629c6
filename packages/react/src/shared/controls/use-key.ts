import { useEffect, useRef } from 'react';
import { useTetrisAddon } from '../../core.ts';

/** Throws unless a prop, such as `'<Hint keys>'`, is a list of key names. */
export function checkKeys(prop: string, keys: unknown): void {
  if (Array.isArray(keys) && keys.every((key) => typeof key === 'string')) return;
  throw new Error(
    `kostky: ${prop} must be an array of key names, such as ['h'], not ${JSON.stringify(keys)}.`,
  );
}

/** Claims `keys` for the latest `onPress`. An inline array does not claim them anew on each render. */
export function useKey(keys: readonly string[], label: string, onPress: () => void): void {
  const addon = useTetrisAddon();
  const names = JSON.stringify(keys);
  const latest = useRef(onPress);

  useEffect(() => {
    latest.current = onPress;
  });

  useEffect(() => {
    const keys: string[] = JSON.parse(names);
    if (keys.length) return addon.claimKey({ keys, label, onPress: () => latest.current() });
  }, [addon, names, label]);
}
