import { isLive } from '@kostky/runtime';
import type { TetrisAddon, TetrisControls } from '../../core.ts';
import { listen } from '../../core/dom/listen.ts';
import { gameOptions } from '../../engine.ts';
import { gameWindow } from '../../shared/game/page.ts';
import type { SavedGames } from './saved-games.ts';

const SAVE_EVERY_MS = 5000;

/** Saves on a pause, when the page goes, every few seconds of play, and a last time on the cleanup. */
export function autosave(addon: TetrisAddon, controls: TetrisControls, games: SavedGames): () => void {
  let timer: ReturnType<typeof setInterval> | undefined;
  let lastPause: unknown[] = [];

  function follow(): void {
    const state = controls.getState();
    const session = addon.getSession();
    games.noteChange();

    if (isLive(state, session)) {
      timer ??= setInterval(games.save, SAVE_EVERY_MS);
    } else {
      clearInterval(timer);
      timer = undefined;
    }

    // A paused game can still be swapped for another, or be given a hint.
    const pause = state.status === 'paused' ? [gameOptions(state), session.assisted] : [];
    const isNew = pause.some((part, index) => part !== lastPause[index]);
    lastPause = pause;
    if (isNew) games.save();
  }

  function leave(): void {
    // The pause brings the clock up to date, and keeps the game still if the page comes back from the cache.
    if (timer === undefined) games.save();
    else addon.drive('player', { type: 'pause' });
  }

  follow();
  const unsubscribe = addon.subscribe(follow);
  const stopHearingEnds = games.watchEnds();
  const stopListening = listen(gameWindow(addon), { pagehide: leave });
  return () => {
    unsubscribe();
    stopHearingEnds();
    stopListening();
    clearInterval(timer);
    games.save();
  };
}
