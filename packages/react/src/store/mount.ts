import type { GameStore } from './game-store.ts';
import type { PreferenceChanges } from './preferences.ts';
import type { Undo } from './types.ts';
import { listen, undoAll } from './undo.ts';

/** Runs the clock until the undo, and keeps the game from playing in a hidden tab. */
export function mountStore(store: GameStore): Undo {
  const { runner } = store;
  const page = store.root?.ownerDocument ?? document;
  const setMounted = (mounted: boolean): void => runner.transact(() => (runner.mounted = mounted));

  function pauseIfHidden(): void {
    const { game, session } = runner;
    if (game.status === 'playing' && session.driver !== 'replay' && page.hidden) {
      store.drive(session.driver, { type: 'pause' });
    }
  }

  const undo = undoAll(
    store.subscribe(pauseIfHidden),
    listen(page, { visibilitychange: pauseIfHidden }),
    () => {
      runner.repeat.releaseAll();
      setMounted(false);
    },
  );
  setMounted(true);
  return undo;
}

/** Takes on the props' preferences. One that the site has changed outranks what the player chose before. */
export function adoptDefaults(store: GameStore, before: PreferenceChanges, now: PreferenceChanges): void {
  store.handling = now.handling;
  if (before === now) return;
  const kept = Object.entries(store.view.getState().changes).filter(([name]) => {
    const key = name as keyof PreferenceChanges;
    return JSON.stringify(before[key]) === JSON.stringify(now[key]);
  });
  store.view.setState({ changes: Object.fromEntries(kept) });
}
