import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon } from '../../../core.ts';
import { useGameStore } from '../../../core/hooks/context.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import { openRecordsDatabase, type RecordsDatabase } from '../../../shared/storage/database.ts';
import { useStorageStore } from '../../saves/storage-state.ts';
import { runReview } from '../parts/run-review.ts';
import { createHistory, keyOf, type History } from './history.ts';

export function checkStorageKey(component: string, storageKey: unknown): void {
  if (storageKey === undefined || (typeof storageKey === 'string' && storageKey)) return;
  throw new Error(`kostky: <${component} storageKey> must be text, such as "my-site".`);
}

/** The key that was given, or that of the game's `Saves`. */
export function useStorageKey(given: string | undefined): string {
  const saved = useStore(useStorageStore(), ({ storage }) => storage?.storageKey);
  return given ?? saved ?? 'kostky';
}

export function useHistory(storageKey: string): History {
  const addon = useTetrisAddon();
  const history = useMemo(() => createHistory(storageKey), [storageKey]);
  useEffect(() => history.mount(gameWindow(addon)), [addon, history]);
  return history;
}

/** The records under a key: those of this game's `Records`, which may hold games that wait to be stored, or else opened here. */
export function useDatabase(storageKey: string): RecordsDatabase {
  const shared = useStore(useStorageStore(), ({ storage, records }) =>
    storage?.storageKey === storageKey ? records?.database : undefined,
  );
  // A failure shows in the database's own store.
  const own = useMemo(() => openRecordsDatabase(storageKey, () => {}), [storageKey]);

  useEffect(() => {
    if (shared) return;
    void own.refresh();
    return own.close;
  }, [own, shared]);
  return shared ?? own;
}

/** Reviews, one after another, the games that the history lacks. Gives how many are left, and how far the first has come. */
export function useReviewsOf(
  history: History,
  replays: readonly string[],
): { left: number; percent: number } {
  const { runtime } = useGameStore('<Progress>');
  const games = useStore(history.store, (state) => state.games);
  const [refused, setRefused] = useState<string[]>([]);
  const [percent, setPercent] = useState(0);
  const known = useMemo(() => new Set(games.map(({ key }) => key)), [games]);
  const waiting = replays.filter((replay) => !known.has(keyOf(replay)) && !refused.includes(replay));
  const [replay] = waiting;

  useEffect(() => {
    if (replay === undefined) return;
    return runReview(
      runtime,
      replay,
      (result) => {
        setPercent(0);
        if (result.ok) history.add(replay, result.value);
        else setRefused((others) => [...others, replay]);
      },
      setPercent,
    );
  }, [runtime, history, replay]);

  return { left: waiting.length, percent };
}
