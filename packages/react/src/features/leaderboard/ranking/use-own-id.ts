import { useCallback, useEffect, useState } from 'react';
import { resolveAddress } from '../../../shared/player/address.ts';
import { openSession } from '../../../shared/player/session.ts';
import type { Token } from '../../../shared/player/token.ts';
import { useSession } from '../../../shared/player/use-session.ts';
import type { Source } from './source.ts';

/** The row of the user whom `token` names. It is asked for only when the user changes, since no other caller shares it. */
export function useOwnId(server: string, source: Source, token: Token): string | undefined {
  const [ownId, setOwnId] = useState<string>();
  const hasToken = !!token;
  const session = useSession(
    token,
    useCallback((getToken) => openSession(window, resolveAddress(server, window), { getToken }), [server]),
  );

  useEffect(() => {
    if (!session || !hasToken) return;
    let isCurrent = true;
    async function load(): Promise<void> {
      const id = await source.loadOwnId(session!.getPlayer().call);
      if (isCurrent) setOwnId(id);
    }
    const unsubscribe = session.store.subscribe(load);
    void session.refresh();
    return () => {
      isCurrent = false;
      unsubscribe();
    };
  }, [session, source, hasToken]);

  return hasToken ? ownId : undefined;
}
