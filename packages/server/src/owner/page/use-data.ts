import { useEffect, useState } from 'preact/hooks';
import { call, RequestError } from './api.ts';
import { usePage } from './context.ts';

const REFRESH_MS = 10_000;

export interface Data<Value> {
  value: Value | undefined;
  error: unknown;
  reload: () => void;
  /** Does something, then loads again. Its failure shows as `error`. */
  act: (action: () => Promise<unknown>) => Promise<void>;
}

/** Loads a route. With `follows`, again and again while the page is in sight and `follows` says so. */
export function useData<Value>(path: string, follows?: () => boolean): Data<Value> {
  const { onRefused } = usePage();
  const [loaded, setLoaded] = useState<{ path: string; value?: Value; error?: unknown }>();
  const [actionError, setActionError] = useState<unknown>();
  const [revision, setRevision] = useState(0);
  const reload = (): void => setRevision((before) => before + 1);

  useEffect(() => {
    let isCurrent = true;
    call<Value>('GET', path).then(
      (value) => isCurrent && setLoaded({ path, value }),
      (error) => {
        if (!isCurrent) return;
        if (error instanceof RequestError && error.reason === 'notOwner') return onRefused();
        setLoaded((before) => ({ path, value: before?.path === path ? before.value : undefined, error }));
      },
    );
    return () => void (isCurrent = false);
  }, [path, revision, onRefused]);

  useEffect(() => {
    const timer = setInterval(() => !document.hidden && follows?.() && reload(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [follows]);

  const current = loaded?.path === path ? loaded : undefined;
  return {
    value: current?.value,
    error: actionError ?? current?.error,
    reload,
    async act(action) {
      await action().then(() => setActionError(undefined), setActionError);
      reload();
    },
  };
}

/** A list must not move under a pointer or a dialog, or the owner would hide the wrong entry. */
export const isUntouched = (): boolean => !document.querySelector('.rows:hover, .rows :focus, dialog');
