// How any add-on reads the records. Without a mounted `Records` there are none.
import { useCallback, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon, type GameResult } from '../../core.ts';
import type { Outcome } from '../../engine.ts';
import type { Kind } from '../../shared/game/game-kind.ts';
import type { RecordsDatabase } from '../../shared/storage/database.ts';
import type { Entry } from '../../shared/storage/entry.ts';
import { bestList } from '../../shared/storage/ranking.ts';
import { useStorageStore, type LastResult } from '../saves/storage-state.ts';

export const useRecordsDatabase = (): RecordsDatabase | undefined =>
  useStore(useStorageStore(), (state) => state.records?.database);

/** The game whose result is on screen, once it is in the records. */
export const useLastResult = (): LastResult | undefined =>
  useStore(useStorageStore(), (state) => state.lastResult);

/** What `read` gives, again after each change of the records. The last answer stays until the next one arrives. */
function useRecordsQuery<Value>(read: (database: RecordsDatabase) => Promise<Value>): Value | undefined {
  const database = useRecordsDatabase();
  const [value, setValue] = useState<Value>();

  useEffect(() => {
    if (!database) return;
    let isWanted = true;
    const update = (): void => void read(database).then((answer) => isWanted && setValue(answer));
    update();
    const unsubscribe = database.store.subscribe(
      (now, before) => now.revision !== before.revision && update(),
    );
    return () => {
      isWanted = false;
      unsubscribe();
    };
  }, [database, read]);

  return value;
}

/** The first `count` games of a list, or `undefined` until they have been read. */
export function useList(name: string, count: number): Entry[] | undefined {
  const answer = useRecordsQuery(
    useCallback(async (database) => ({ name, entries: await database.list(name, count) }), [name, count]),
  );
  return answer?.name === name ? answer.entries : undefined;
}

/** The best game of one rule set, mode and goal. Its `outcome` is `null` if the player left it. */
export interface BestGame extends GameResult<Outcome | null>, Kind {
  /** When it ended, in the form of `toISOString`. */
  date: string;
}

const readBests = (database: RecordsDatabase): Promise<Entry[]> => database.bests();

/** The player's best game of each kind, from the `Records` of this game; `undefined` until they have been read. */
export function useTetrisBests(): readonly BestGame[] | undefined {
  useTetrisAddon('useTetrisBests()');
  return useRecordsQuery(readBests);
}

/** The player's best game of a kind, with its replay. */
export const useBestGame = (kind: Kind): Entry | undefined => useList(bestList(kind), 1)?.[0];

/** The name of the strongest bot beaten among the high marks. */
export const BEATEN_MARK = 'bot';

const readBeaten = (database: RecordsDatabase): Promise<number> => database.highMark(BEATEN_MARK);

/** The strength of the strongest bot that the records know to be beaten, or 0. */
export const useBeatenBot = (): number => useRecordsQuery(readBeaten) ?? 0;
