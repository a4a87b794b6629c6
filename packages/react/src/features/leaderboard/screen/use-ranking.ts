import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Answer, Ranking } from '../client/api.ts';
import type { Client } from '../client/client.ts';

/** Fetches a ranking, again when this page has changed it or `attempt` grows. It is `undefined` while it loads. */
export function useRanking(
  { session, results, boardName }: Client,
  query: string | undefined,
  attempt = 0,
): Answer<Ranking> | undefined {
  const revision = useStore(results.store, (state) => state.revision);
  const [loaded, setLoaded] = useState<{ query: string; answer: Answer<Ranking> }>();

  useEffect(() => {
    if (!query) return;
    let isCurrent = true;
    const { api } = session.getPlayer();
    void api.ranking(boardName, query).then((answer) => isCurrent && setLoaded({ query, answer }));
    return () => void (isCurrent = false);
  }, [session, boardName, query, revision, attempt]);

  return loaded?.query === query ? loaded?.answer : undefined;
}
