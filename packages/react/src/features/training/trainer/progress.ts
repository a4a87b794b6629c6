import { cleanUpAll } from '@kostky/runtime';
import { useCallback, useEffect, useRef, useState } from 'react';
import * as v from 'valibot';
import { useTetrisAddon } from '../../../core.ts';
import { listen } from '../../../core/dom/listen.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import { openLocalData, type LocalData } from '../../../shared/storage/local-data.ts';

const NAME = 'puzzles';

/** It only grows, so two tabs can always be merged. */
export interface Progress {
  /** The ids of the puzzles that the player has solved. */
  solved: string[];
  /** The longest run of perfect clears, by the pieces to place. */
  streaks: Record<string, number>;
}

const NOTHING: Progress = { solved: [], streaks: {} };

const schema = (): v.GenericSchema<Progress & { version: 1 }> =>
  v.looseObject({
    version: v.literal(1),
    solved: v.array(v.string()),
    streaks: v.record(v.string(), v.number()),
  });

function merge(one: Progress, { solved = [], streaks = {} }: Partial<Progress>): Progress {
  const longer = Object.entries(streaks).filter(([pieces, streak]) => streak > (one.streaks[pieces] ?? 0));
  return {
    ...one,
    solved: [...new Set([...one.solved, ...solved])],
    streaks: { ...one.streaks, ...Object.fromEntries(longer) },
  };
}

function write(data: LocalData, gain: Partial<Progress>): void {
  const stored = data.readValue(NAME, schema()) ?? NOTHING;
  data.writeValue(NAME, schema(), { version: 1, ...merge(stored, gain) });
}

/** What the player has achieved, here and in other tabs. Where the browser refuses to store it, it lasts for the visit. */
export function useProgress(
  component: string,
  storageKey: string,
): { progress: Progress; add: (gain: Partial<Progress>) => void; isBlocked: boolean } {
  const addon = useTetrisAddon();
  const [progress, setProgress] = useState(NOTHING);
  const [isBlocked, setBlocked] = useState(false);
  const data = useRef<{ storageKey: string; local: LocalData }>(undefined);
  if (typeof storageKey !== 'string' || !storageKey) {
    throw new Error(`kostky: <${component} storageKey> must be text, such as "my-site".`);
  }

  useEffect(() => {
    const view = gameWindow(addon);
    const local = openLocalData(view, storageKey, () => setBlocked(true));
    function catchUp(): void {
      const isNewKey = data.current?.storageKey !== storageKey;
      const stored = local.readValue(NAME, schema()) ?? NOTHING;
      data.current = { storageKey, local };
      setProgress((known) => merge(isNewKey ? NOTHING : known, stored));
    }
    catchUp();
    // A page in the back-forward cache hears no storage events.
    return cleanUpAll(
      local.watch((name) => name === NAME && catchUp()),
      listen(view, { pageshow: catchUp }),
    );
  }, [addon, storageKey]);

  const add = useCallback((gain: Partial<Progress>) => {
    setProgress((known) => merge(known, gain));
    write(data.current!.local, gain);
  }, []);

  return { progress, add, isBlocked };
}
