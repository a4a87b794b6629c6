import { useEffect } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon } from '../../../core.ts';
import { listen } from '../../../core/dom/listen.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import type { RoomClient } from '../client/room-client.ts';

/** Keeps the screen from dimming while the page is in a room. A page over plain HTTP has no such lock. */
export function useWakeLock(client: RoomClient): void {
  const addon = useTetrisAddon();
  const isInside = useStore(client.store, ({ ticket }) => !!ticket);

  useEffect(() => {
    if (!isInside) return;
    const { document, navigator } = gameWindow(addon);
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser lets go of it whenever the page is hidden, and may refuse it.
    function request(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    }
    const stopListening = listen(document, { visibilitychange: request });
    request();
    return () => {
      stopListening();
      void lock?.then((held) => held?.release());
    };
  }, [addon, isInside]);
}
