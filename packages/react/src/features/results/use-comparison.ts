// The best game comes from `Records`. Without it, it is the best since the game was mounted.
import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import { useTetrisControls, useTetrisState } from '../../core.ts';
import { gameOptions } from '../../engine.ts';
import type { Kind } from '../../shared/game/game-kind.ts';
import { storePerGame } from '../../shared/game/per-game.ts';
import { createEntry, type Entry } from '../../shared/storage/entry.ts';
import { beats, bestList, idOf, isComparable, sortedFor } from '../../shared/storage/ranking.ts';
import { useBestGame, useLastResult, useList, useRecordsDatabase } from '../records/use-records.ts';

/** The best two of each list: the game on screen may be one of them. */
const useVisitStore = /* @__PURE__ */ storePerGame(() => ({}) as Record<string, Entry[] | undefined>);

export function useBest(kind: Kind): Entry | undefined {
  const ofVisit = useStore(useVisitStore(), (lists) => lists[bestList(kind)]?.[0]);
  const stored = useBestGame(kind);
  return useRecordsDatabase() ? stored : ofVisit;
}

/** The game that has just ended, or nothing while there is none. */
export function useEndedGame(): Entry | undefined {
  const { getReplay } = useTetrisControls();
  const [state, assisted = false] = useTetrisState((game, session) =>
    game.outcome && session.driver === 'player' ? ([game, session.assisted] as const) : ([] as const),
  );
  return useMemo(
    () => state && createEntry(gameOptions(state), { ...state, assisted, replay: getReplay() }, new Date()),
    [state, assisted, getReplay],
  );
}

/** The best game before `entry`, and whether `entry` has beaten it. */
export function useComparison(entry: Entry): { best: Entry | undefined; isRecord: boolean } {
  const store = useVisitStore();
  const list = bestList(entry);
  const ofVisit = useStore(store, (lists) => lists[list]?.find((other) => idOf(other) !== idOf(entry)));
  const hasRecords = !!useRecordsDatabase();
  const filed = useLastResult();
  // A result that is shown again is in the records already.
  const stored = useList(list, 2) ?? [];
  const storedBest = stored.find((other) => idOf(other) !== idOf(entry));
  const headsList = !!stored[0] && idOf(stored[0]) === idOf(entry) && beats(entry, storedBest);

  useEffect(
    () =>
      store.setState((lists) => ({ [list]: sortedFor(list, [...(lists[list] ?? []), entry]).slice(0, 2) })),
    [store, list, entry],
  );

  const best = hasRecords ? (filed ? filed.earlierBest : storedBest) : ofVisit;
  return {
    best: isComparable(entry) ? best : undefined,
    isRecord: hasRecords ? (filed?.isRecord ?? headsList) : !!best && beats(entry, best),
  };
}
