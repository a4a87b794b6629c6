// Ties a room's client to the page: to its player, its life, a reload and its address.
import { readCode, readStreamKey, type SeatRequest } from '@kostky/protocol';
import { useCallback, useContext, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon } from '../../core.ts';
import { useLatest } from '../../core/hooks/react-tools.ts';
import { gameWindow } from '../../shared/game/page.ts';
import { resolveAddress } from '../../shared/player/address.ts';
import { openSession, type Session } from '../../shared/player/session.ts';
import type { Token } from '../../shared/player/token.ts';
import { useSession } from '../../shared/player/use-session.ts';
import { useMatchGames } from '../versus/screen/MatchProvider.tsx';
import { BackendContext, type Backend } from './backend.ts';
import { createRoomClient, type RoomClient } from './client/room-client.ts';
import type { Transport } from './client/transport.ts';
import type { OnlineProps } from './props.ts';
import { keepSeat, readSeat } from './stored.ts';

/** More than a room shows, and little enough for one request. */
export const MAX_NAME_LENGTH = 256;

type Role = NonNullable<SeatRequest['role']>;

export interface RoomAccess {
  client: RoomClient;
  transport: Transport;
  /** There is none on a server. */
  session: Session | undefined;
  /** What the page is, unless it makes a room only to show it. */
  role: Role;
  /** The site's `name` prop. */
  givenName: string | undefined;
  /** The code of a room that the visitor was invited to and has not answered yet, or the key of a stream. */
  invitation: string | null;
  dismissInvitation: () => void;
  enter: (room: string, role?: Role) => void;
}

type AccessProps = Pick<OnlineProps, 'server' | 'token' | 'id' | 'name' | 'room' | 'autoJoin'>;

/** The account of whoever plays, once the server has been asked. */
function useAccount(session: Session | undefined, backend: Backend | undefined): string | undefined {
  const [known, setKnown] = useState<{ backend: Backend; account: string }>();

  useEffect(() => {
    if (!session || !backend) return;
    let isWanted = true;
    const read = (): void =>
      void (isWanted && setKnown({ backend, account: session.getLastPlayer().account }));
    void backend.identify().then(read);
    const unsubscribe = session.store.subscribe(({ player }, before) => player !== before.player && read());
    return () => {
      isWanted = false;
      unsubscribe();
    };
  }, [session, backend]);

  return known?.backend === backend ? known?.account : undefined;
}

/** Stands in until the page has a player. */
const NO_TRANSPORT: Transport = { probe: async () => undefined, connect: async () => 'unreachable' };

export function useRoomAccess(
  { server, token, id = '', name, room, autoJoin }: AccessProps,
  role: Role,
): RoomAccess {
  const addon = useTetrisAddon();
  const [{ runtime }] = useMatchGames();
  const open = useCallback(
    (getToken: () => Token) =>
      openSession(gameWindow(addon), resolveAddress(server, gameWindow(addon)), { getToken }),
    [addon, server],
  );
  const session = useSession(token, open);
  const openBackend = useContext(BackendContext);
  const backend = useMemo(() => session && openBackend(server, session), [openBackend, server, session]);
  const transport = backend?.transport ?? NO_TRANSPORT;
  const client = useMemo(() => createRoomClient(transport, runtime), [transport, runtime]);
  const account = useAccount(session, backend);
  const isInside = useStore(client.store, ({ ticket }) => !!ticket);
  const [offered, setOffered] = useState<string | null>(null);
  const [dismissed, setDismissed] = useState<string | null>(null);
  const invitation = offered === dismissed ? null : offered;

  /** The invitation that is not to be joined without asking. */
  const tried = useRef('');

  // A click can come before the page has a player: React replays one that was made during hydration.
  const earlyRequest = useRef<[string, Role] | undefined>(undefined);
  const latest = useLatest((wanted: string, ownRole = role): void => {
    earlyRequest.current = session ? undefined : [wanted, ownRole];
    if (!session) return;
    const typed = name ?? session.getPlayer().getName() ?? '';
    client.enter({ room: wanted, name: typed.slice(0, MAX_NAME_LENGTH), role: ownRole });
  });
  const enter = useCallback((wanted: string, ownRole?: Role) => latest.current(wanted, ownRole), [latest]);

  useEffect(() => {
    const view = gameWindow(addon);
    const text = room ?? view.location.search;
    const invited = (role !== 'duelist' && readStreamKey(text)) || readCode(text);
    // The address is not known on a server.
    setOffered(invited);
    if (account === undefined) return;

    const place = `${server} ${id}${role === 'duelist' ? '' : ` ${role}`}`.trim();
    const stored = readSeat(view, place);
    const seat = (stored?.account ?? account) === account ? stored : undefined;
    // A new invitation wins over the last room, unless the player is in the middle of a match there.
    let mayMoveOn = !!seat && !!invited && invited !== seat.code && invited !== seat.offered;

    const unsubscribe = client.store.subscribe(({ ticket, isConnected, trouble, view: roomView }, before) => {
      if (ticket !== before.ticket) {
        const isPlace = ticket && ticket.room !== 'new' && ticket.room !== 'group';
        keepSeat(
          view,
          place,
          isPlace
            ? {
                code: ticket.room,
                name: ticket.name ?? '',
                isPresenter: ticket.role === 'presenter',
                account,
                offered: invited,
              }
            : undefined,
        );
      }
      // After any other refusal the invitation stays, to be tried again.
      const isAnswered = isConnected
        ? ticket?.room === invited
        : trouble === 'noRoom' && before.ticket?.room === invited;
      if (isAnswered) setDismissed(invited);
      // The seat is still the player's, so the lobby offers the way back to it.
      const keepsSeat = trouble === 'replaced' || (!trouble && before.view?.startWith && !before.view.result);
      if (!ticket && before.code && keepsSeat) {
        tried.current = `${account} ${before.code}`;
        setOffered(before.code);
        setDismissed(null);
      }
      if (!mayMoveOn || !isConnected) return;
      mayMoveOn = false;
      if (roomView?.phase !== 'playing' && roomView?.phase !== 'roundOver') client.quit();
    });
    if (seat)
      client.enter({ room: seat.code, name: seat.name, role: seat.isPresenter ? 'presenter' : role }, true);
    else if (stored) client.quit();
    else client.resume();
    return () => {
      unsubscribe();
      client.suspend();
    };
  }, [account, addon, client, id, role, room, server]);

  useEffect(() => {
    if (account !== undefined && earlyRequest.current) enter(...earlyRequest.current);
  }, [account, enter]);

  const joinsAtOnce = autoJoin || role === 'screen' || !!readStreamKey(invitation ?? '');
  useEffect(() => {
    if (!joinsAtOnce || !invitation || account === undefined || client.store.getState().ticket) return;
    if (tried.current === `${account} ${invitation}`) return;
    tried.current = `${account} ${invitation}`;
    enter(invitation);
  }, [account, client, enter, invitation, isInside, joinsAtOnce]);

  return {
    client,
    transport,
    session,
    role,
    givenName: name,
    invitation,
    enter,
    dismissInvitation: () => setDismissed(offered),
  };
}
