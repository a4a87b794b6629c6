import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useTetrisAddon, useTetrisControls } from '../../core.ts';
import { listen } from '../../core/dom/listen.ts';
import { verifyReplay } from '../../engine.ts';
import { gameWindow } from '../../shared/game/page.ts';
import { openRecordsDatabase, type RecordsDatabase } from '../../shared/storage/database.ts';
import { createEntry } from '../../shared/storage/entry.ts';
import type { LocalData } from '../../shared/storage/local-data.ts';
import { beats, bestList } from '../../shared/storage/ranking.ts';
import { listSlots, openSlot } from '../../shared/storage/slots.ts';
import { reportBlock, useStorageStore, type GameRecords } from '../saves/storage-state.ts';
import { requestPersistence } from './persistence.ts';

/** Stores the games whose page closed, or whose database failed, before they were stored. */
function storeEndedSaves(data: LocalData, database: RecordsDatabase): void {
  for (const game of listSlots(data)) {
    const played = game.ended && verifyReplay(game.replay);
    if (!played || !played.ok) continue;
    const entry = createEntry(played.value.options, { ...played.value, ...game }, new Date(game.date));
    void database.add([entry], openSlot(data, game).remove);
  }
}

/** Opens the records under the key of `Saves`, and takes from it each game that ends. */
export function useRecording(): void {
  const addon = useTetrisAddon('<Records>');
  const controls = useTetrisControls();
  const store = useStorageStore();
  const storage = useStore(store, (state) => state.storage);
  const lastResult = useStore(store, (state) => state.lastResult);
  // It outlives the effect, and so do the games that wait in it.
  const database = useMemo(
    () => storage && openRecordsDatabase(storage.storageKey, () => reportBlock(store)),
    [storage, store],
  );

  // Saves may be written after Records, so its absence counts only once the effects have run.
  const [settled, setSettled] = useState(false);
  useEffect(() => setSettled(true), []);
  if (settled && !store.getState().storage) {
    throw new Error('kostky: <Records> needs <Saves storageKey="…" /> beside it, in the same game.');
  }

  useEffect(() => {
    if (!storage || !database) return;
    const view = gameWindow(addon);
    let hasAskedToPersist = false;

    const file: GameRecords['file'] = async (game, onStored) => {
      const entry = createEntry(game.options, game, new Date());
      const state = controls.getState();
      const [[earlierBest]] = await Promise.all([
        database.list(bestList(entry), 1),
        database.add([entry], onStored),
      ]);
      const isRecord = beats(entry, earlierBest);
      if (isRecord && !hasAskedToPersist) requestPersistence(view);
      hasAskedToPersist ||= isRecord;
      if (state.outcome && controls.getState() === state) {
        store.setState({ lastResult: { entry, earlierBest, isRecord } });
      }
    };

    void database.refresh();
    storeEndedSaves(storage.data, database);
    store.setState({ records: { database, file } });
    const catchUp = (): void => void (view.document.hidden || database.refresh());
    const stopListening = listen(view.document, { visibilitychange: catchUp });

    return () => {
      stopListening();
      store.setState({ records: undefined });
      database.close();
    };
  }, [addon, controls, database, storage, store]);

  useEffect(() => {
    if (!lastResult) return;
    const follow = (): void =>
      void (controls.getState().outcome || store.setState({ lastResult: undefined }));
    follow();
    return addon.subscribe(follow);
  }, [addon, controls, lastResult, store]);
}
