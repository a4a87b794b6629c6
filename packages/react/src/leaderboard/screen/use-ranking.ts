import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Answer, Ranking } from '../client/api.ts';
import type { Client } from '../client/client.ts';

/** Fetches a ranking, again when this page has changed it or `attempt` grows. It is `undefined` while it loads. */
export function useRanking(
  { api, store, boardName }: Client,
  query: string,
  attempt = 0,
): Answer<Ranking> | undefined {
  const changes = useStore(store, (state) => state.changes);
  const [loaded, setLoaded] = useState<{ query: string; answer: Answer<Ranking> }>();

  useEffect(() => {
    let isWanted = true;
    void api.ranking(boardName, query).then((answer) => isWanted && setLoaded({ query, answer }));
    return () => void (isWanted = false);
  }, [api, boardName, query, changes, attempt]);

  return loaded?.query === query ? loaded.answer : undefined;
}
