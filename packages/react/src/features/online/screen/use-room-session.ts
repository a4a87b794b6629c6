import { readCode } from '@kostky/protocol';
import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon } from '../../../core.ts';
import { listen } from '../../../core/dom/listen.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import type { RoomClient } from '../client/room-client.ts';
import { keepSeat, readSeat } from '../stored.ts';

export interface RoomSession {
  /** The code of a room that the visitor was invited to, and has not answered yet. */
  invitation: string | null;
  dismissInvitation: () => void;
}

interface Place {
  server: string;
  id: string | undefined;
  room: string | undefined;
}

/** Ties a room's client to the page: to its life, to a reload, to its address and to whether anybody looks at it. */
export function useRoomSession(client: RoomClient, { server, id = '', room }: Place): RoomSession {
  const addon = useTetrisAddon();
  const [invitation, setInvitation] = useState<string | null>(null);
  const [dismissed, setDismissed] = useState<string | null>(null);
  const isWaiting = useStore(client.store, ({ view }) => view?.phase === 'waiting');

  useEffect(() => {
    const view = gameWindow(addon);
    const place = `${server} ${id}`.trim();
    const invited = readCode(room ?? view.location.search);
    const seat = readSeat(view, place);
    const unsubscribe = client.store.subscribe(({ ticket }, before) => {
      if (ticket === before.ticket) return;
      keepSeat(view, place, ticket && readCode(ticket.room) ? ticket : undefined);
      if (ticket?.room === invited) setDismissed(invited);
    });
    // The address is not known on a server.
    setInvitation(invited);
    if (client.store.getState().ticket) client.resume();
    else if (seat && (!invited || invited === seat.room)) client.enter(seat, true);
    return () => {
      unsubscribe();
      client.suspend();
    };
  }, [addon, id, room, server, client]);

  // A match with a friend does not begin while its host is still sending the invitation.
  useEffect(() => {
    if (!isWaiting) return;
    const { document } = gameWindow(addon);
    const report = (): void => client.setReady(!document.hidden);
    report();
    return listen(document, { visibilitychange: report });
  }, [addon, client, isWaiting]);

  return {
    invitation: invitation === dismissed ? null : invitation,
    dismissInvitation: () => setDismissed(invitation),
  };
}
