import { useEffect, useRef, useState } from 'react';
import type { Session } from './session.ts';
import type { Token } from './token.ts';

/**
 * Keeps a session open while the component is mounted, and asks the server again when the text of `token` changes. It
 * is `undefined` until the first effect. Wrap `open` in `useCallback`:
 * `(getToken) => openSession(view, resolveAddress(server, view), { getToken })`.
 */
export function useSession<Opened extends Session>(
  token: Token,
  open: (getToken: () => Token) => Opened,
): Opened | undefined {
  const [opened, setOpened] = useState<{ session: Opened; open: typeof open }>();
  const session = opened?.open === open ? opened.session : undefined;
  const latest = useRef(token);

  useEffect(() => {
    const before = latest.current;
    latest.current = token;
    const areFunctions = typeof token === 'function' && typeof before === 'function';
    if (token !== before && !areFunctions) void session?.refresh();
  }, [session, token]);

  useEffect(() => {
    const created = open(() => latest.current);
    setOpened({ session: created, open });
    return () => {
      created.close();
      // Effects that are undone and run again must not connect with the closed session first.
      setOpened(undefined);
    };
  }, [open]);

  return session;
}
