import { useRef } from 'react';
import { shallow } from 'zustand/vanilla/shallow';
import { unlessMistaken, type PropertyName } from './attributes.ts';
import type { Properties } from './screen-types.ts';

/**
 * A component would throw for a bad prop. This logs the values that `check` throws for and leaves them out, also one
 * that only clashes with those before it.
 */
export function useUsable<Values extends Properties>(
  host: HTMLElement,
  given: Values,
  check: (values: Values) => unknown,
): Values {
  const last = useRef<{ given: Values; usable: Values }>(undefined);
  if (last.current && shallow(last.current.given, given)) return last.current.usable;

  let usable = {} as Values;
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const tried = { ...usable, [name]: value };
    unlessMistaken(host, name as PropertyName, () => {
      check(tried);
      usable = tried;
    });
  }
  last.current = { given, usable };
  return usable;
}
