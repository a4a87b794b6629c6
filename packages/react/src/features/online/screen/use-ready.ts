import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon } from '../../../core.ts';
import { listen } from '../../../core/dom/listen.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import type { RoomClient, RoomClientState } from '../client/room-client.ts';

export const isWaitingForDuel = ({ view, isSearching }: RoomClientState): boolean =>
  isSearching || (view?.phase === 'waiting' && view.setup.format === 'duel');

/** A duel begins only while its page is in sight. A wish for a rematch is taken back when the page is hidden. */
export function useReadyWhileVisible(client: RoomClient): void {
  const addon = useTetrisAddon();
  const isWaiting = useStore(client.store, isWaitingForDuel);

  useEffect(() => {
    const { document } = gameWindow(addon);
    const report = (): void => void ((isWaiting || document.hidden) && client.setReady(!document.hidden));
    if (isWaiting) report();
    return listen(document, { visibilitychange: report });
  }, [addon, client, isWaiting]);
}
