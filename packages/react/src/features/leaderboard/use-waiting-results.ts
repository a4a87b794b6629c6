import { useCallback, useEffect, useState } from 'react';
import { checkAddress, resolveAddress } from '../../shared/player/address.ts';
import type { Token } from '../../shared/player/token.ts';
import { useSession } from '../../shared/player/use-session.ts';
import { openResults } from './client/results.ts';
import { openBoardSession } from './client/session.ts';
import type { ResultsState } from './client/state.ts';

/** A result of an earlier game. It is `'unranked'` until the player has looked at it in a `Leaderboard`. */
export interface WaitingResult {
  board: string;
  status: 'needsName' | 'waiting' | 'sent' | 'unranked';
}

function listResults({ name, games, sentGames }: ResultsState): WaitingResult[] {
  const waiting = name ? 'waiting' : 'needsName';
  return [
    ...games
      .filter(({ isSeen }) => !isSeen)
      .map(({ board, refusal }): WaitingResult => ({ board, status: refusal ? 'unranked' : waiting })),
    ...sentGames.map(({ board }): WaitingResult => ({ board, status: 'sent' })),
  ];
}

/** Sends the player's waiting results from a page that has no game, such as a menu, and says where each stands. */
export function useWaitingResults(server = '/', token?: Token): WaitingResult[] {
  checkAddress('the server of useWaitingResults', server);
  const [list, setList] = useState<WaitingResult[]>([]);
  const session = useSession(
    token,
    useCallback((getToken) => openBoardSession(window, resolveAddress(server, window), getToken), [server]),
  );

  useEffect(() => {
    if (!session) return;
    const { store, close } = openResults(window, session);
    const update = (): void => setList(listResults(store.getState()));
    const unsubscribe = store.subscribe(update);
    update();
    return () => {
      unsubscribe();
      close();
    };
  }, [session]);

  return list;
}
