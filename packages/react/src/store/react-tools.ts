import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';

/** React 18 warns of a layout effect on the server. */
export const useBrowserLayoutEffect = typeof document === 'undefined' ? useEffect : useLayoutEffect;

/** The newest `value`, for listeners that must outlive a render. */
export function useLatest<Value>(value: Value): { readonly current: Value } {
  const latest = useRef(value);
  useBrowserLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/** Keeps the identity of plain data while its content stays the same, as inline props need. */
export function useStable<Value>(value: Value): Value {
  const content = JSON.stringify(value);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- the content is the dependency
  return useMemo(() => value, [content]);
}

export function withoutUndefined<Data extends object>(data: Data): Data {
  return Object.fromEntries(Object.entries(data).filter(([, value]) => value !== undefined)) as Data;
}
