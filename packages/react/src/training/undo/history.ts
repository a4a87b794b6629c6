import { createStore, type StoreApi } from 'zustand/vanilla';
import { isLive } from '../../addons/live.ts';
import { loadTimeline, type Place, type Timeline } from '../../addons/viewer/timeline.ts';
import type { TetrisAddon, TetrisControls } from '../../core.ts';
import { gameOptions } from '../../engine.ts';

export interface History {
  /** The game as it stood before the pieces that were taken back, until the player locks another. */
  store: StoreApi<{ undone?: Timeline }>;
  /** Follows the game until the cleanup. */
  mount: () => () => void;
  undo: () => void;
  redo: () => void;
}

/** Steps through the player's game by pieces. The replay is the history, so a restored game has one too. */
export function createHistory(addon: TetrisAddon, controls: TetrisControls): History {
  const store: History['store'] = createStore(() => ({}));
  /** The options of the game that `undone` belongs to: each game has an object of its own. */
  let game: unknown;
  const forget = (): void => void (store.getState().undone && store.setState({ undone: undefined }));

  function timelineSoFar(): Timeline | undefined {
    const loaded = loadTimeline(controls.getReplay() ?? '');
    return loaded.ok ? loaded.value : undefined;
  }

  function goTo(timeline: Timeline, place: Place): void {
    const actions = timeline.actionsTo(place);
    if (isLive(controls.getState(), addon.getSession())) return addon.rewind(actions);
    addon.rewind([...actions, { type: 'pause' }]);
    controls.resume();
  }

  function undo(): void {
    const state = controls.getState();
    if (!state.pieces || addon.getSession().driver !== 'player' || addon.hasReferee()) return;
    const timeline = store.getState().undone ?? timelineSoFar();
    if (!timeline) return;
    // The clock or a hold can end a game between two locks, and then its last piece is still to be played.
    const isLastUnplayed = state.outcome && !timeline.atPiece(state.pieces).state.outcome;
    game = gameOptions(state);
    store.setState({ undone: timeline });
    goTo(timeline, timeline.atPiece(isLastUnplayed ? state.pieces : state.pieces - 1));
  }

  function redo(): void {
    const { undone } = store.getState();
    const { pieces } = controls.getState();
    if (!undone || pieces >= undone.end.state.pieces) return;
    const place = undone.atPiece(pieces + 1);
    if (!place.state.outcome) return goTo(undone, place);
    // The end is played, not jumped to, so that everyone hears of it.
    const actions = undone.actionsTo(place);
    addon.rewind(actions.slice(0, -1));
    addon.drive('player', actions.at(-1)!, 0);
  }

  return {
    store,
    undo,
    redo,
    mount() {
      const stopHearing = addon.onEvent(({ type }) => (type === 'lock' || type === 'gameOver') && forget());
      const unsubscribe = addon.subscribe(() => gameOptions(controls.getState()) !== game && forget());
      return () => {
        stopHearing();
        unsubscribe();
        forget();
      };
    },
  };
}
