import type { GameStore } from './game-store.ts';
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
    store.view.subscribe(pauseIfHidden),
    listen(page, { visibilitychange: pauseIfHidden }),
    () => {
      runner.repeater.releaseAll();
      setMounted(false);
    },
  );
  setMounted(true);
  return undo;
}
