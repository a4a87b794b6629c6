import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls } from '../../core.ts';
import { COUNTDOWN_MS, LocalVersus } from '../versus/play/Versus.tsx';
import { MatchProvider } from '../versus/screen/MatchProvider.tsx';
import { splitProps, type OnlineProps, type ScreenProps } from './props.ts';
import { DuelScreen } from './screen/DuelScreen.tsx';
import { Lobby } from './screen/Lobby.tsx';
import { isWaitingForDuel, useReadyWhileVisible } from './screen/use-ready.ts';
import { useResult, type OnlineMatchResult } from './screen/use-result.ts';
import { Waiting, WaitingBar } from './screen/Waiting.tsx';
import { useRoomAccess } from './use-room-access.ts';

/** The props of `OnlineVersus`. */
export interface OnlineVersusProps extends OnlineProps {
  /** Hears the end of each match that this page has played in. */
  onMatchOver?: (result: OnlineMatchResult) => void;
}

function Screens(props: ScreenProps<OnlineVersusProps>): ReactElement {
  const { server, token, name, room, autoJoin, inviteUrl, onMatchOver, keyScope, header, ...screen } = props;
  const { focus } = useTetrisControls();
  const access = useRoomAccess({ server, token, name, room, autoJoin, id: props.id }, 'duelist');
  const { client } = access;
  const isInside = useStore(client.store, ({ ticket }) => !!ticket);
  const isWaiting = useStore(client.store, isWaitingForDuel);
  const [bot, setBot] = useState<'unasked' | 'playing' | 'done'>('unasked');
  if (bot === 'playing' && !isWaiting) setBot('done');
  useReadyWhileVisible(client);
  useResult(client, screen.id, onMatchOver);

  // The match against the bot has a root of its own, so focus has gone with the other.
  useEffect(() => {
    if (bot !== 'unasked') focus();
  }, [bot, focus]);

  if (bot === 'playing') {
    const bar = <WaitingBar client={client} onBack={() => setBot('done')} />;
    return <LocalVersus {...screen} keyScope={keyScope} header={bar} />;
  }
  return (
    <DuelScreen
      {...{ ...screen, client, header }}
      outside={
        isInside ? (
          <Waiting client={client} inviteUrl={inviteUrl} onBot={() => setBot('playing')} />
        ) : (
          <Lobby access={access} />
        )
      }
    />
  );
}

/** A match against somebody on another device, by invitation or with a stranger. It fills its parent, as the arena does. */
export function OnlineVersus(props: OnlineVersusProps): ReactElement {
  const [settings, screens] = splitProps('OnlineVersus', props);
  return (
    <MatchProvider {...settings} countdownMs={COUNTDOWN_MS}>
      <Screens {...screens} />
    </MatchProvider>
  );
}
