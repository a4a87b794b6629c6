import { useEffect, useRef } from 'react';
import { useStore } from 'zustand';
import type { Match, Player } from '../../../engine.ts';
import type { RoomClient } from '../client/room-client.ts';

/** An online match that is over, as the room has decided it. */
export interface OnlineMatchResult extends Pick<Match, 'winner' | 'wins' | 'rounds' | 'forfeitedBy'> {
  /** This page's place in the pairs and in the record. */
  player: Player;
  /** Empty for a player who gave none. */
  names: readonly [string, string];
  /** The text for `verifyMatch` and `MatchViewer`; `null` if the match outgrew the limit of a record. */
  record: string | null;
}

/** Reports each of the player's matches once, however often the room tells of it. */
export function useResult(
  client: RoomClient,
  onMatchOver: ((result: OnlineMatchResult) => void) | undefined,
): void {
  const ended = useStore(
    client.store,
    ({ view }) => view?.phase === 'over' && `${view.code} ${view.matchNumber}`,
  );
  const reported = useRef('');

  useEffect(() => {
    const { view, seat: player, record } = client.store.getState();
    if (!ended || ended === reported.current || view?.phase !== 'over' || player === null) return;
    reported.current = ended;
    const { winner, wins, rounds, forfeit, seats } = view;
    const names = [seats[0]!.name, seats[1]!.name] as const;
    onMatchOver?.({ winner, wins, rounds, forfeitedBy: forfeit?.player ?? null, player, names, record });
  }, [ended, onMatchOver, client]);
}
