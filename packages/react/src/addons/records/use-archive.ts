import { useEffect, useState } from 'react';
import { useTetrisAddon, useTetrisControls } from '../../core.ts';
import { gameOptions, parseReplay } from '../../engine.ts';
import { listen } from '../listen.ts';
import { windowOf } from '../page.ts';
import { useLink } from '../saves/link.ts';
import { openArchive, type Archive, type Contents } from './archive.ts';
import { createEntry, type Entry } from './entry.ts';
import { isRecord } from './ranking.ts';

interface Opened extends Contents {
  archive?: Archive;
}

const CLOSED: Opened = { entries: [], unreadable: 0 };

/** Files each of the player's games under the key of `Saves`. `record` is set while a new best is on screen. */
export function useArchive(): Opened & { record: Entry | undefined } {
  const addon = useTetrisAddon('<Records>');
  const controls = useTetrisControls();
  const [link, { storage, mounted }] = useLink();
  const [opened, setOpened] = useState(CLOSED);
  const [record, setRecord] = useState<Entry>();

  // Saves may be written after Records, so its absence counts only once the effects have run.
  const [settled, setSettled] = useState(false);
  useEffect(() => setSettled(true), []);
  if (settled && !mounted && !link.get().mounted) {
    throw new Error('kostky: <Records> needs <Saves storageKey="…" /> beside it, in the same game.');
  }

  useEffect(() => {
    if (!storage) return;
    let isOpen = true;
    const show = (): void => void (isOpen && setOpened({ archive, ...archive.contents() }));
    const archive = openArchive(storage.storageKey, show, link.reportBlock);
    const page = windowOf(addon).document;
    const catchUp = (): void => void (page.hidden || archive.refresh());
    setOpened({ ...CLOSED, archive });
    void archive.refresh();
    const stopListening = listen(page, ['visibilitychange'], catchUp);

    // By the time that a restart reports the game it left, the state is the next game's.
    let lastOptions = gameOptions(controls.getState());
    const stopFollowing = addon.onEvent((_, state) => (lastOptions = gameOptions(state)));

    const stopFiling = addon.onGameEnd(async (result) => {
      // A change of key puts the game away; the player has not left it.
      if (!link.get().mounted) return;
      const parsed = parseReplay(result.replay ?? '');
      const entry = createEntry(parsed.ok ? parsed.value.options : lastOptions, result, new Date());
      const state = controls.getState();
      await archive.add([entry]);
      const isOnScreen = isOpen && controls.getState() === state;
      if (isOnScreen && isRecord(archive.contents().entries, entry)) setRecord(entry);
    });

    return () => {
      isOpen = false;
      stopFollowing();
      stopFiling();
      stopListening();
      archive.close();
    };
  }, [addon, controls, link, storage]);

  useEffect(
    () => record && addon.subscribe(() => controls.getState().outcome || setRecord(undefined)),
    [addon, controls, record],
  );

  return { ...opened, record };
}
