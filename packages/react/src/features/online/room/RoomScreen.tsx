// Chooses what a page of a room shows. It keeps one root throughout, so that focus and add-ons outlast each change.
import type { DuelView, RoomView } from '@kostky/protocol';
import { useContext, useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../../core/components/Button.tsx';
import { classNames } from '../../../core/components/part.ts';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import { MatchScreen } from '../../versus/screen/MatchScreen.tsx';
import { phaseOf } from '../screen/DuelScreen.tsx';
import { AskingButton, Connection, DOOR, LeaveButton } from '../screen/status.tsx';
import { useAfter } from '../screen/use-after.ts';
import { useDuelParts } from '../screen/use-duel-parts.tsx';
import { Waiting } from '../screen/Waiting.tsx';
import { useOnlineWords } from '../use-words.ts';
import { Bracket } from './Bracket.tsx';
import { RoomContext, useClient, useIsHost, useRoom, useRoomWords, ViewContext } from './context.ts';
import { Gathering } from './Gathering.tsx';
import { RoomMenu } from './host/RoomMenu.tsx';
import { OwnRound } from './OwnRound.tsx';
import { Podium } from './Podium.tsx';
import { RoomEntrance } from './RoomEntrance.tsx';
import { Watching } from './Watching.tsx';

/** How long a game that has ended stays up. Nothing must appear under a thumb that was playing a moment ago. */
const LAST_LOOK_MS = 2000;
const STOP = 'M6 6h12v12H6z';

/** Whether `isOn` is true, or was within the last look. */
function useLingering(isOn: boolean): boolean {
  const [wasOn, setWasOn] = useState(isOn);
  const hasPassed = useAfter(LAST_LOOK_MS, wasOn && !isOn);
  if (isOn ? !wasOn : hasPassed) setWasOn(isOn);
  return isOn || wasOn;
}

/** The duel that fills the screen: the player's own, the one that they have picked, or the final. */
function useShownDuel(
  view: RoomView | undefined,
  seat: number | null,
  picked: number | null,
): DuelView | undefined {
  const duels = Object.values(view?.duels ?? {});
  const isFinal = view?.bracket?.at(-1)!.length === 1 && view.phase !== 'roundOver';
  const duelOf = (player: number | null): DuelView | undefined =>
    duels.find(({ seats }) => seats.includes(player!));
  const own = duelOf(seat);
  const other = isFinal ? duels[0] : duelOf(picked);
  const isOpen = (duel?: DuelView): boolean => !!duel && duel.phase !== 'over' && !view?.result;
  const [showsOwn, showsOther] = [useLingering(isOpen(own)), useLingering(isOpen(other))];
  if (view?.setup.format === 'duel') return duels[0];
  return (showsOwn ? own : undefined) ?? (showsOther ? other : undefined);
}

function Corner({ view, isPlaying }: { view: RoomView; isPlaying: boolean }): ReactElement {
  const { t } = useRoomWords();
  const online = useOnlineWords();
  const client = useClient();
  const isHost = useIsHost();
  const isUnderWay = view.phase === 'playing' || view.phase === 'roundOver';
  // A phone's corner has room for one button beside the board.
  if (isPlaying) {
    return (
      <>
        <Connection client={client} />
        <LeaveButton isWatching={false} onLeave={() => client.send({ type: 'resign' })} />
      </>
    );
  }
  return (
    <>
      {isHost && isUnderWay && (
        <AskingButton
          icon={STOP}
          label={t('room.stop')}
          question={t('room.reallyStop')}
          onConfirm={() => client.send({ type: 'stop' })}
        />
      )}
      {isHost && <RoomMenu />}
      {isHost ? (
        <AskingButton
          icon={DOOR}
          label={online.t('online.leave')}
          question={t('room.reallyLeave')}
          onConfirm={client.leave}
        />
      ) : (
        <LeaveButton isWatching onLeave={client.leave} />
      )}
    </>
  );
}

function News({ view, isWatching }: { view: RoomView | undefined; isWatching: boolean }): ReactElement {
  const { t } = useRoomWords();
  const online = useOnlineWords();
  const isConnected = useRoom((state) => state.isConnected);
  const own = useRoom(({ seat }) =>
    view?.seats[seat!]?.plays ? (view.entrants[seat!] ?? 'late') : undefined,
  );
  const seat = useRoom((state) => state.seat);
  const isSlow = useRoom(({ seat }) => view?.seats[seat!]?.presence === 'behind');
  const warning =
    view && (!isConnected ? online.t('online.reconnecting') : isSlow && online.t('online.slow'));

  function note(): string | false {
    if (!view || !own || !isWatching) return false;
    if (own === 'late') return t('room.playsNext');
    const pairing = view.bracket?.at(-1)!.find(({ seats }) => seats.includes(seat));
    if (view.bracket)
      return t(pairing && (pairing.winner ?? seat) === seat ? 'room.advances' : 'room.eliminated');
    if (!own.place) return t('room.waitsForEnd');
    return t('room.yourResult', { place: own.place, total: Object.keys(view.entrants).length });
  }
  return (
    <div className="kostky-room-news" role="status">
      {warning ? <span className="kostky-warning">{warning}</span> : note()}
    </div>
  );
}

interface RoomScreenProps extends RootProps {
  header?: ReactNode;
  children?: ReactNode;
}

export function RoomScreen({ header, className, ...screen }: RoomScreenProps): ReactElement {
  const { t } = useRoomWords();
  const { inviteUrl, viewerUrl } = useContext(RoomContext);
  const client = useClient();
  const phase = useRoom(phaseOf);
  const view = useRoom((state) => state.view);
  const seat = useRoom((state) => state.seat);
  const isPlaying = useRoom((state) => state.isPlaying);
  const [picked, setPicked] = useState<number | null>(null);
  const format = view?.setup.format;
  const duel = useShownDuel(view, seat, picked);
  const { showsResult, ...parts } = useDuelParts({ client, duel, viewerUrl });
  const showsOwn =
    useLingering(isPlaying && format !== 'knockout') && !!view?.entrants[seat!] && !view.bracket;
  const showsRound = useLingering(phase === 'playing' || phase === 'roundOver') && phase !== 'waiting';
  const isOwnDuel = !!duel && parts.players === 'one';

  function sides(): ReactNode {
    if (duel) return undefined;
    if (!view || format === 'duel') return <></>;
    if (showsOwn) return <OwnRound seat={seat!} />;
    if (showsRound)
      return view.bracket ? <Bracket onPick={setPicked} /> : <Watching key={view.matchNumber} />;
    return view.result ? <Podium result={view.result} /> : <Gathering />;
  }

  function notice(): ReactNode {
    if (duel) return parts.notice;
    if (phase === 'lobby') return <RoomEntrance />;
    return (!view || format === 'duel') && <Waiting client={client} inviteUrl={inviteUrl} />;
  }

  return (
    <ViewContext.Provider value={view!}>
      <MatchScreen
        aria-label={t('room.title')}
        {...screen}
        {...parts}
        className={classNames('kostky-room', className)}
        marksOwnOnly
        players={isOwnDuel || showsOwn ? 'one' : 'remote'}
        sides={sides()}
        notice={notice()}
        betweenRounds={parts.betweenRounds || (showsOwn && !isPlaying)}
        header={
          <>
            {header}
            {duel ? parts.header : <News view={view} isWatching={showsRound && !showsOwn} />}
            {duel && !isOwnDuel && picked !== null && (
              <Button onClick={() => setPicked(null)}>{t('room.everyone')}</Button>
            )}
          </>
        }
        corner={view && !showsResult && <Corner view={view} isPlaying={isOwnDuel || showsOwn} />}
        data-phase={phase}
      />
    </ViewContext.Provider>
  );
}
