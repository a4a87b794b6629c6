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

/** A copy of plain data without its undefined fields. It keeps its identity while the content stays the same. */
export function useStable<Value>(value: Value): Value {
  const content = JSON.stringify(value);
  return useMemo(() => JSON.parse(content) as Value, [content]);
}
