import type { ReactElement } from 'react';
import { COUNTDOWN_MS } from '../versus/play/Versus.tsx';
import { MatchProvider } from '../versus/screen/MatchProvider.tsx';
import { splitProps, type OnlineProps, type ScreenProps } from './props.ts';
import { RoomContext } from './room/context.ts';
import { RoomScreen } from './room/RoomScreen.tsx';
import { useRoundOver, type RoundOverResult } from './room/use-round-over.ts';
import { useWakeLock } from './room/use-wake-lock.ts';
import { useReadyWhileVisible } from './screen/use-ready.ts';
import { useRoomAccess } from './use-room-access.ts';

/** The props of `OnlineRoom`. */
export interface OnlineRoomProps extends OnlineProps {
  /**
   * A `screen` shows the room and how to join it, and takes no seat.
   * @default 'player'
   */
  view?: 'player' | 'screen';
  /** Hears the end of each round, once the server has stored it. It fires for those who only watch too. */
  onRoundOver?: (result: RoundOverResult) => void;
}

function Room(props: ScreenProps<OnlineRoomProps>): ReactElement {
  const { server, token, name, room, autoJoin, view = 'player', inviteUrl, viewerUrl, ...rest } = props;
  const { onRoundOver, keyScope: _, ...screen } = rest;
  const access = useRoomAccess({ server, token, name, room, autoJoin, id: props.id }, view);
  useReadyWhileVisible(access.client);
  useRoundOver(access.client, props.id, onRoundOver);
  useWakeLock(access.client);

  return (
    <RoomContext.Provider value={{ access, inviteUrl, viewerUrl }}>
      <RoomScreen {...screen} />
    </RoomContext.Provider>
  );
}

/** A room for up to 100 players, with races, battles and knock-outs. It fills its parent, as the arena does. */
export function OnlineRoom(props: OnlineRoomProps): ReactElement {
  const [settings, screens] = splitProps('OnlineRoom', props);
  if (props.view !== undefined && props.view !== 'player' && props.view !== 'screen') {
    throw new Error(
      `kostky: <OnlineRoom view> must be "player" or "screen", not ${JSON.stringify(props.view)}.`,
    );
  }
  return (
    <MatchProvider {...settings} countdownMs={COUNTDOWN_MS}>
      <Room {...screens} />
    </MatchProvider>
  );
}
