import {
  createContext,
  useContext,
  useEffect,
  useMemo,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react';
import { useStore } from 'zustand';
import { useTetrisControls } from '../../core.ts';
import type { RootProps } from '../../core/components/ScreenFrame.tsx';
import { COUNTDOWN_MS, LocalVersus } from '../versus/play/Versus.tsx';
import { MatchProvider, useMatchGames, type MatchSettings } from '../versus/screen/MatchProvider.tsx';
import { colyseusTransport } from './client/colyseus.ts';
import { createRoomClient } from './client/room-client.ts';
import { Lobby } from './screen/Lobby.tsx';
import { RoomScreen } from './screen/RoomScreen.tsx';
import { useResult, type OnlineMatchResult } from './screen/use-result.ts';
import { useRoomSession } from './screen/use-room-session.ts';
import { Waiting, WaitingBar } from './screen/Waiting.tsx';

/** The props of `OnlineVersus`. */
export interface OnlineVersusProps extends Omit<MatchSettings, 'countdownMs'>, RootProps {
  /** The address of your `kostky-server`, which may be relative to the page. A change leaves the current room. */
  server: string;
  /** The player's name. Without it the lobby has a field for one. */
  name?: string;
  /**
   * The code of a room to offer, or an invitation that contains one.
   * @default the `room` in the page's address
   */
  room?: string;
  /**
   * The page that an invitation leads to. It gets `room` in its query.
   * @default this page
   */
  inviteUrl?: string;
  /** Hears the end of each match that this page has played in. */
  onMatchOver?: (result: OnlineMatchResult) => void;
  /** The address of your page that gives `location.hash` to a `MatchViewer`. With it the result links to the match. */
  viewerUrl?: string;
  /** Shown above the boards. */
  header?: ReactNode;
  /** Add-ons, such as `<Sound />`. They get the player's game. */
  children?: ReactNode;
}

/** Stories and tests reach a room with no network. */
export const TransportContext = createContext(colyseusTransport);

type ScreensProps = Omit<OnlineVersusProps, Exclude<keyof MatchSettings, 'keyScope'>>;

function Screens(props: ScreensProps): ReactElement {
  const { server, name, room, inviteUrl, onMatchOver, keyScope, header, ...screen } = props;
  const [{ runtime }] = useMatchGames();
  const { focus } = useTetrisControls();
  const transportFor = useContext(TransportContext);
  const transport = useMemo(() => transportFor(server), [transportFor, server]);
  const client = useMemo(() => createRoomClient(transport, runtime), [transport, runtime]);
  const session = useRoomSession(client, { server, id: props.id, room });
  const isInside = useStore(client.store, ({ ticket }) => !!ticket);
  const isWaiting = useStore(client.store, ({ view }) => view?.phase === 'waiting');
  const [bot, setBot] = useState<'unasked' | 'playing' | 'done'>('unasked');
  if (bot === 'playing' && !isWaiting) setBot('done');
  useResult(client, onMatchOver);

  // The match against the bot has a root of its own, so focus has gone with the other.
  useEffect(() => {
    if (bot !== 'unasked') focus();
  }, [bot, focus]);

  if (bot === 'playing') {
    const bar = <WaitingBar client={client} onBack={() => setBot('done')} />;
    return <LocalVersus {...screen} keyScope={keyScope} header={bar} />;
  }
  return (
    <RoomScreen
      {...screen}
      client={client}
      header={header}
      outside={
        isInside ? (
          <Waiting client={client} inviteUrl={inviteUrl} onBot={() => setBot('playing')} />
        ) : (
          <Lobby {...session} client={client} transport={transport} givenName={name} />
        )
      }
    />
  );
}

/** A match against somebody on another device, by invitation or with a stranger. It fills its parent, as the arena does. */
export function OnlineVersus(props: OnlineVersusProps): ReactElement {
  if (typeof props.server !== 'string' || !/^(https?:\/\/[^/]|\.{0,2}\/)/i.test(props.server.trim())) {
    throw new Error(
      `kostky: <OnlineVersus server> must be an address such as "https://example.org" or "/", not ${JSON.stringify(props.server)}.`,
    );
  }
  const { locale, messages, theme, ghost, patterns, skin, keys, handling, ...rest } = props;
  const { captureEscape, onError, ...screens } = rest;
  const settings = { locale, messages, theme, ghost, patterns, skin, keys, handling, captureEscape, onError };

  return (
    <MatchProvider {...settings} countdownMs={COUNTDOWN_MS} keyScope={screens.keyScope}>
      <Screens {...screens} server={screens.server.trim()} />
    </MatchProvider>
  );
}
