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
import { useTetrisAddon, useTetrisControls } from '../core.ts';
import { LocalTable } from '../versus/play/Versus.tsx';
import { MatchProvider, type MatchSettings, type RootProps } from '../versus/screen/MatchScreen.tsx';
import { COUNT_IN_MS } from './net/boards.ts';
import { colyseusExchange } from './net/colyseus.ts';
import { createVisit } from './net/visit.ts';
import { Lobby } from './screen/Lobby.tsx';
import { RoomScreen } from './screen/RoomScreen.tsx';
import { useResult, type OnlineMatchResult } from './screen/use-result.ts';
import { useStay } from './screen/use-stay.ts';
import { Waiting, WaitingBar } from './screen/Waiting.tsx';

/** The props of `OnlineVersus`. */
export interface OnlineVersusProps extends Omit<MatchSettings, 'countdownMs'>, RootProps {
  /** The address of your `kostky-server`, which may be relative to the page. A change leaves the room in hand. */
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
export const ExchangeContext = createContext(colyseusExchange);

type StageProps = Omit<OnlineVersusProps, Exclude<keyof MatchSettings, 'keyScope'>>;

function Stage(props: StageProps): ReactElement {
  const { server, name, room, inviteUrl, onMatchOver, keyScope, header, ...screen } = props;
  const addon = useTetrisAddon();
  const { focus } = useTetrisControls();
  const exchangeFor = useContext(ExchangeContext);
  const exchange = useMemo(() => exchangeFor(server), [exchangeFor, server]);
  const visit = useMemo(() => createVisit(exchange), [exchange]);
  const stay = useStay(visit, { server, id: props.id, room });
  const isInside = useStore(visit.store, ({ ticket }) => !!ticket);
  const isWaiting = useStore(visit.store, ({ view }) => view?.phase === 'waiting');
  const [bot, setBot] = useState<'unasked' | 'playing' | 'done'>('unasked');
  if (bot === 'playing' && !isWaiting) setBot('done');
  useResult(visit, onMatchOver);

  // The bot's table has a root of its own, so focus has gone with the other.
  useEffect(() => {
    if (bot !== 'unasked') focus();
    if (bot === 'playing') addon.reset();
  }, [addon, bot, focus]);

  if (bot === 'playing') {
    const bar = <WaitingBar visit={visit} onBack={() => setBot('done')} />;
    return <LocalTable {...screen} keyScope={keyScope} header={bar} />;
  }
  return (
    <RoomScreen
      {...screen}
      visit={visit}
      header={header}
      outside={
        isInside ? (
          <Waiting visit={visit} inviteUrl={inviteUrl} onBot={() => setBot('playing')} />
        ) : (
          <Lobby {...stay} visit={visit} exchange={exchange} givenName={name} />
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
  const { captureEscape, onError, ...stage } = rest;
  const settings = { locale, messages, theme, ghost, patterns, skin, keys, handling, captureEscape, onError };

  return (
    <MatchProvider {...settings} countdownMs={COUNT_IN_MS} keyScope={stage.keyScope}>
      <Stage {...stage} server={stage.server.trim()} />
    </MatchProvider>
  );
}
