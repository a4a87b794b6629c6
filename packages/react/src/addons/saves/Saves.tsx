import { useEffect, useRef, type ReactElement } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisPreferences } from '../../core.ts';
import { windowOf } from '../page.ts';
import { autosave } from './autosave.ts';
import { createKeeper } from './keeper.ts';
import { useLink, type Storage } from './link.ts';
import { openShelf } from './shelf.ts';
import { readPreferences, writePreferences } from './stored-preferences.ts';
import { TroubleNote } from './TroubleNote.tsx';

/** The props of `Saves`. */
export interface SavesProps {
  /** Names this game's data in the browser. Games with different keys share nothing. */
  storageKey: string;
}

/** Keeps the player's unfinished game and preferences in the browser, and brings them back on the next visit. */
export function Saves({ storageKey }: SavesProps): ReactElement | null {
  const addon = useTetrisAddon('<Saves>');
  const controls = useTetrisControls();
  const { changes, setChanges } = useTetrisPreferences();
  const [link, { trouble }] = useLink();
  const known = useRef(changes);
  if (typeof storageKey !== 'string' || !storageKey) {
    throw new Error('kostky: <Saves> needs a storageKey, such as <Saves storageKey="my-site" />.');
  }

  useEffect(() => {
    function open(isAnotherKey: boolean): Storage {
      // The game in hand was saved under the last key, and stays there.
      if (isAnotherKey) addon.reset();
      const shelf = openShelf(windowOf(addon), storageKey, link.reportBlock);
      const keeper = createKeeper(addon, controls, shelf, () => link.set({ trouble: 'outgrown' }));
      const earlier = isAnotherKey ? {} : known.current;
      writePreferences(shelf, {}, earlier);
      setChanges({ ...readPreferences(shelf), ...earlier });
      return { storageKey, shelf, keeper };
    }

    const last = link.get().storage;
    const storage = last?.storageKey === storageKey ? last : open(!!last);
    const { shelf, keeper } = storage;
    keeper.tidy();
    keeper.restore();
    const stopSaving = autosave(addon, controls, keeper);
    const stopWatching = shelf.watch(keeper.hear);
    link.set({ storage, mounted: true });

    return () => {
      stopWatching();
      stopSaving();
      link.set({ mounted: false });
    };
  }, [addon, controls, link, setChanges, storageKey]);

  useEffect(() => {
    if (changes !== known.current) writePreferences(link.get().storage!.shelf, known.current, changes);
    known.current = changes;
  }, [link, changes]);

  return trouble ? <TroubleNote link={link} trouble={trouble} /> : null;
}
