import type { DuelView } from '@kostky/protocol';
import { forBoth, opponentOf, type Pair } from '@kostky/rules/internal';
import { useEffect, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon, useTetrisControls, useTetrisState } from '../../../core.ts';
import type { Player } from '../../../engine.ts';
import { revealBoard } from '../../../shared/game/page.ts';
import type { MatchScreenProps } from '../../versus/screen/MatchScreen.tsx';
import { matchTitle, roundTitle, Tally } from '../../versus/screen/results.tsx';
import { useVersusWords } from '../../versus/use-words.ts';
import type { RoomClient } from '../client/room-client.ts';
import { useOnlineWords } from '../use-words.ts';
import { Ending } from './Ending.tsx';
import { DuelNews } from './status.tsx';
import { LAST_LOOK_MS, useAfter } from './use-after.ts';

export interface DuelOptions {
  client: RoomClient;
  /** With none, the boards are left alone. */
  duel: DuelView | undefined;
  viewerUrl: string | undefined;
}

export type DuelParts = Pick<
  MatchScreenProps,
  'players' | 'firstTo' | 'standings' | 'notice' | 'news' | 'betweenRounds' | 'header'
> & {
  showsResult: boolean;
};

/** What `MatchScreen` shows of a room of two, or of one duel of a knock-out. The page's player is on the left. */
export function useDuelParts({ client, duel, viewerUrl }: DuelOptions): DuelParts {
  const words = useVersusWords();
  const { t } = useOnlineWords();
  const addon = useTetrisAddon();
  const { focus } = useTetrisControls();
  const view = useStore(client.store, (state) => state.view);
  const seat = useStore(client.store, (state) => state.seat);
  const isOwn = seat !== null && !!duel?.seats.includes(seat);
  const isWatching = duel ? !isOwn : !!view && seat === null;
  /** Turns the room's order into the screen's, and back. */
  const turn = (player: Player): Player => (duel?.seats[1] === seat ? opponentOf(player) : player);
  const turned = <Value,>(pair: Pair<Value>): Pair<Value> => forBoth((side) => pair[turn(side)]);
  const waiting = Object.keys(view?.seats ?? {})
    .map(Number)
    .sort((other) => (other === seat ? -1 : 0));
  const [left, right] = duel ? turned(duel.seats) : waiting;
  const hasDuel = !!duel;
  const hasToppedOut = useTetrisState(({ status }) => status === 'over');
  const showsResult = useAfter(LAST_LOOK_MS, duel?.phase === 'over' && view?.setup.format === 'duel');
  const playedMatch = duel?.phase === 'playing' && isOwn ? view?.matchNumber : undefined;

  useEffect(() => (hasDuel ? client.attach([left!, right!]) : undefined), [client, hasDuel, left, right]);

  useEffect(() => {
    if (!playedMatch) return;
    focus();
    revealBoard(addon);
  }, [addon, focus, playedMatch]);

  const names = forBoth((side) => {
    const shown = (side ? right : left)!;
    const stranger = isWatching
      ? words.t('versus.player', { number: (hasDuel ? shown : side) + 1 })
      : t('online.opponent');
    return view?.seats[shown]?.name || (side || isWatching ? stranger : words.t('versus.you'));
  });
  const wins = turned(duel?.wins ?? [0, 0]);
  const winner = (duel?.phase === 'over' ? duel.winner : duel?.rounds.at(-1)?.winner) ?? null;
  const verdict = { winner: winner === null ? null : turn(winner), names, isOwn };
  const title = (duel?.phase === 'over' ? matchTitle : roundTitle)(words, verdict);
  const betweenRounds = hasDuel && duel.phase !== 'playing';

  function notice(): ReactNode {
    if (!duel) return null;
    if (!showsResult) return betweenRounds && <Tally title={title} wins={wins} />;
    const rounds = duel.rounds.map((round) => ({ ...round, figures: turned(round.figures) }));
    const forfeit = duel.forfeit && { ...duel.forfeit, player: turn(duel.forfeit.player) };
    return (
      <Ending
        {...{ client, title, wins, names, rounds, forfeit, viewerUrl }}
        opponent={right!}
        first={turn(0)}
      />
    );
  }

  return {
    players: isWatching ? 'remote' : 'one',
    firstTo: view?.setup.firstTo ?? 2,
    standings: forBoth((side) => ({ name: names[side], wins: wins[side] })),
    notice: notice(),
    news: betweenRounds ? `${title} ${wins.join(' : ')}` : playedMatch ? names.join(' – ') : '',
    betweenRounds: betweenRounds || hasToppedOut,
    header: <DuelNews client={client} duel={duel} names={turned(names)} />,
    showsResult,
  };
}
