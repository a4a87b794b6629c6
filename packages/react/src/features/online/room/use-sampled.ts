import { useEffect, useState } from 'react';
import { useLatest } from '../../../core/hooks/react-tools.ts';

const SAMPLE_MS = 250;

/** Reads a figure that changes with every step of every game, a few times a second. It renders only for a new value. */
export function useSampled<Value>(read: () => Value): Value {
  const latest = useLatest(read);
  const [value, setValue] = useState(read);

  useEffect(() => {
    const timer = setInterval(() => {
      const next = latest.current();
      setValue((before) => (JSON.stringify(before) === JSON.stringify(next) ? before : next));
    }, SAMPLE_MS);
    return () => clearInterval(timer);
  }, [latest]);

  return value;
}
