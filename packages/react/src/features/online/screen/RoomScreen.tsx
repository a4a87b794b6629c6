import { forBoth, opponentOf, type Pair } from '@kostky/rules/internal';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { useTetrisAddon, useTetrisControls, useTetrisState } from '../../../core.ts';
import type { RootProps } from '../../../core/components/ScreenFrame.tsx';
import type { Player } from '../../../engine.ts';
import { revealBoard } from '../../../shared/game/page.ts';
import { MatchScreen } from '../../versus/screen/MatchScreen.tsx';
import { matchTitle, roundTitle, Tally } from '../../versus/screen/results.tsx';
import { useVersusWords } from '../../versus/use-words.ts';
import type { RoomClient } from '../client/room-client.ts';
import { useOnlineWords } from '../use-words.ts';
import { Ending } from './Ending.tsx';
import { Connection, LeaveButton, RoomNews } from './status.tsx';

/** The result's buttons wait, or a player who is still tapping would press one. */
const LAST_LOOK_MS = 1200;

interface RoomScreenProps extends RootProps {
  client: RoomClient;
  /** The card for the time before a match. */
  outside: ReactNode;
  viewerUrl?: string;
  header: ReactNode;
  children?: ReactNode;
}

function useAfter(ms: number, isOn: boolean): boolean {
  const [hasPassed, setPassed] = useState(false);
  useEffect(() => {
    if (!isOn) return;
    const timer = setTimeout(() => setPassed(true), ms);
    return () => {
      clearTimeout(timer);
      setPassed(false);
    };
  }, [isOn, ms]);
  return isOn && hasPassed;
}

export function RoomScreen({ client, outside, viewerUrl, header, ...screen }: RoomScreenProps): ReactElement {
  const words = useVersusWords();
  const { t } = useOnlineWords();
  const addon = useTetrisAddon();
  const { focus } = useTetrisControls();
  const { view, seat, isInside } = useStore(
    client.store,
    useShallow(({ view, seat, ticket }) => ({ view, seat, isInside: !!ticket })),
  );
  const phase = view?.phase ?? (isInside ? 'waiting' : 'lobby');
  const hasMatch = phase !== 'lobby' && phase !== 'waiting';
  const isWatching = hasMatch && seat === null;
  const hasToppedOut = useTetrisState(({ status }) => status === 'over');
  const showsResult = useAfter(LAST_LOOK_MS, phase === 'over');
  const playedMatch = phase === 'playing' && seat !== null ? view?.matchNumber : undefined;

  useEffect(() => (hasMatch ? client.attach(seat) : client.showEmptyBoards()), [client, hasMatch, seat]);

  useEffect(() => {
    if (!playedMatch) return;
    focus();
    revealBoard(addon);
  }, [addon, focus, playedMatch]);

  /** Turns the room's order into the screen's, and back. */
  const turn = (player: Player): Player => (seat ? opponentOf(player) : player);
  const turned = <Value,>(pair: Pair<Value>): Pair<Value> => forBoth((side) => pair[turn(side)]);
  const names = forBoth((side) => {
    const stranger = isWatching ? words.t('versus.player', { number: side + 1 }) : t('online.opponent');
    return view?.seats[turn(side)]?.name || (side || isWatching ? stranger : words.t('versus.you'));
  });
  const wins = turned(view?.wins ?? [0, 0]);
  const winner = (phase === 'over' ? view?.winner : view?.rounds.at(-1)?.winner) ?? null;
  const verdict = { winner: winner === null ? null : turn(winner), names, isOwn: !isWatching };
  const title = (phase === 'over' ? matchTitle : roundTitle)(words, verdict);
  const betweenRounds = phase === 'roundOver' || phase === 'over';

  function notice(): ReactNode {
    if (!hasMatch) return outside;
    if (!showsResult) return betweenRounds && <Tally title={title} wins={wins} />;
    const rounds = view!.rounds.map((round) => ({ ...round, figures: turned(round.figures) }));
    return <Ending {...{ client, title, wins, names, rounds, turn, viewerUrl }} />;
  }

  return (
    <MatchScreen
      {...screen}
      aria-label={t('online.title')}
      players={isWatching ? 'remote' : 'one'}
      firstTo={view?.firstTo ?? 2}
      standings={forBoth((side) => ({ name: names[side], wins: wins[side] }))}
      notice={notice()}
      news={betweenRounds ? `${title} ${wins.join(' : ')}` : playedMatch ? names.join(' – ') : ''}
      betweenRounds={betweenRounds || hasToppedOut}
      header={
        <>
          {header}
          <RoomNews client={client} names={turned(names)} />
        </>
      }
      corner={
        view && (
          <>
            <Connection client={client} />
            {hasMatch && !showsResult && <LeaveButton client={client} isWatching={isWatching} />}
          </>
        )
      }
      data-phase={phase}
    />
  );
}
