import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Answer } from '../../../shared/player/request.ts';
import type { Ranking } from '../client/api.ts';
import type { Client } from '../client/client.ts';

/** Fetches a ranking, again when this page has changed it or `attempt` grows. It is `undefined` while it loads. */
export function useRanking(
  { session, results, boardName }: Client,
  query: string | undefined,
  attempt = 0,
): Answer<Ranking> | undefined {
  const revision = useStore(results.store, (state) => state.revision);
  const lastGame = useStore(results.store, (state) => state.lastGame);
  const [loaded, setLoaded] = useState<{ query: string; lastGame: unknown; answer: Answer<Ranking> }>();

  useEffect(() => {
    if (!query) return;
    let isCurrent = true;
    const { api } = session.getPlayer();
    void api.ranking(boardName, query).then((answer) => isCurrent && setLoaded({ query, lastGame, answer }));
    return () => void (isCurrent = false);
  }, [session, boardName, query, revision, lastGame, attempt]);

  // A ranking from before the last game would contradict that game's rank.
  return loaded && loaded.query === query && loaded.lastGame === lastGame ? loaded.answer : undefined;
}
