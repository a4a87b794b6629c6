import { forBoth } from '@kostky/rules/internal';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Match, Player } from '../../../engine.ts';
import type { RoomClient } from '../client/room-client.ts';
import { useFirstReport } from '../use-first-report.ts';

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
  id: string | undefined,
  onMatchOver: ((result: OnlineMatchResult) => void) | undefined,
): void {
  const ended = useStore(client.store, ({ view, code }) => !!view?.result && `${code} ${view.matchNumber}`);
  const isFirstReport = useFirstReport(`match ${id ?? ''}`);

  useEffect(() => {
    const { view, seat } = client.store.getState();
    const duel = view?.duels[0];
    if (!ended || !duel || !view.result || seat === null) return;
    if (!isFirstReport(`${ended} ${seat}`)) return;
    const { winner, wins, rounds, forfeit, seats } = duel;
    const names = forBoth((side) => view.seats[seats[side]]?.name ?? '');
    const player = seats.indexOf(seat) as Player;
    onMatchOver?.({
      winner,
      wins,
      rounds,
      forfeitedBy: forfeit?.player ?? null,
      player,
      names,
      record: view.result.record,
    });
  }, [ended, onMatchOver, client, isFirstReport]);
}
