import { useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import { pollGamepads } from '../../addons/gamepad/poll.ts';
import { revealBoard } from '../../addons/page.ts';
import { useTetrisAddon, useTetrisControls, useTetrisState } from '../../core.ts';
import type { Player } from '../../engine.ts';
import { MatchScreen, type RootProps } from '../../versus/screen/MatchScreen.tsx';
import { matchTitle, roundTitle, Tally } from '../../versus/screen/results.tsx';
import { forBoth, opponentOf, type Pair, type Seat } from '../../versus/screen/sides.ts';
import { useVersusWords } from '../../versus/use-words.ts';
import { readyGame } from '../net/boards.ts';
import type { Visit } from '../net/visit.ts';
import { useOnlineWords } from '../use-words.ts';
import { Ending } from './Ending.tsx';
import { Connection, LeaveButton, RoomNews } from './status.tsx';
import { storeBoard, type StoreBoard } from './store-board.ts';

/** The result's buttons wait, or a player who is still tapping would press one. */
const LAST_LOOK_MS = 1200;

interface RoomScreenProps extends RootProps {
  visit: Visit;
  /** The card for the time before a match. */
  outside: ReactNode;
  viewerUrl?: string;
  header: ReactNode;
  children?: ReactNode;
}

/** Lays the visit's rounds on the screen's two games. The page's own player is always on the first. */
function useBoards(visit: Visit, seat: Player | null, hasMatch: boolean): Seat {
  const addon = useTetrisAddon();
  const [first, setFirst] = useState<StoreBoard>();
  const [second, setSecond] = useState<StoreBoard>();

  useEffect(() => {
    if (!first || !second) return;
    if (!hasMatch) return [first, second].forEach((board) => board.prepare(readyGame(0)));
    const own = seat === null ? undefined : { player: seat, board: first };
    return visit.lay({ shown: seat ? [second, first] : [first, second], own });
  }, [first, second, hasMatch, seat, visit]);

  return useCallback<Seat>(
    (index, side) => {
      const pressMainButton = (): void =>
        addon.getRoot()?.querySelector<HTMLElement>('.kostky-match-card .kostky-primary')?.click();
      const board = storeBoard(side, pressMainButton);
      const stopPolling = index ? undefined : pollGamepads(side.addon, side.controls);
      (index ? setSecond : setFirst)(board);
      return () => {
        stopPolling?.();
        board.release();
      };
    },
    [addon],
  );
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

export function RoomScreen({ visit, outside, viewerUrl, header, ...screen }: RoomScreenProps): ReactElement {
  const words = useVersusWords();
  const { t } = useOnlineWords();
  const addon = useTetrisAddon();
  const { focus } = useTetrisControls();
  const { view, seat, attack, isInside } = useStore(
    visit.store,
    useShallow(({ view, seat, attack, ticket }) => ({ view, seat, attack, isInside: !!ticket })),
  );
  const phase = view?.phase ?? (isInside ? 'waiting' : 'lobby');
  const hasMatch = phase !== 'lobby' && phase !== 'waiting';
  const isWatching = hasMatch && seat === null;
  const hasToppedOut = useTetrisState(({ status }) => status === 'over');
  const seatBoard = useBoards(visit, seat, hasMatch);
  const showsResult = useAfter(LAST_LOOK_MS, phase === 'over');
  const playedMatch = phase === 'playing' && seat !== null ? view?.matchNumber : undefined;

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
    return <Ending {...{ visit, title, wins, names, rounds, turn, viewerUrl }} />;
  }

  return (
    <MatchScreen
      {...screen}
      aria-label={t('online.title')}
      seat={seatBoard}
      players={isWatching ? 'remote' : 'one'}
      firstTo={view?.firstTo ?? 2}
      standings={forBoth((side) => ({ name: names[side], wins: wins[side], attack: attack[turn(side)] }))}
      notice={notice()}
      news={betweenRounds ? `${title} ${wins.join(' : ')}` : playedMatch ? names.join(' – ') : ''}
      betweenRounds={betweenRounds || hasToppedOut}
      header={
        <>
          {header}
          <RoomNews visit={visit} names={turned(names)} />
        </>
      }
      corner={
        view && (
          <>
            <Connection visit={visit} />
            {hasMatch && !showsResult && <LeaveButton visit={visit} isWatching={isWatching} />}
          </>
        )
      }
      data-phase={phase}
    />
  );
}
