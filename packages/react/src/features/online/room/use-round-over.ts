import { callSafely } from '@kostky/runtime';
import { useEffect } from 'react';
import { useLatest } from '../../../core/hooks/react-tools.ts';
import type { RoomClient } from '../client/room-client.ts';
import { useFirstReport } from '../use-first-report.ts';

/** A round of a room that is over. */
export interface RoundOverResult {
  /** The stored match, for `/api/matches/:id` and for `MatchViewer`. */
  id: string;
  /** Best first. The name is empty for a player who gave none. */
  standings: { place: number; name: string }[];
}

/** Reports each round once, also if the page was disconnected as it ended. */
export function useRoundOver(
  client: RoomClient,
  componentId: string | undefined,
  onRoundOver: ((result: RoundOverResult) => void) | undefined,
): void {
  const latest = useLatest(onRoundOver);
  const isFirstReport = useFirstReport(`round ${componentId ?? ''}`);

  useEffect(() => {
    function report({ id, standings }: RoundOverResult): void {
      if (!isFirstReport(id)) return;
      callSafely(() =>
        latest.current?.({ id, standings: standings.map(({ place, name }) => ({ place, name })) }),
      );
    }
    return client.listen((message) => {
      if (message.type === 'stored') report(message);
      if (message.type !== 'welcome') return;
      const { matchId: id, result } = message.view;
      if (id && result) report({ id, standings: [...result.standings] });
    });
  }, [client, latest, isFirstReport]);
}
