import { buildGame } from '@kostky/rules/internal';
import { createTimeline, isLive, type Moment, type Timeline } from '@kostky/runtime';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { TetrisAddon, TetrisControls } from '../../../core.ts';
import type { GameStore } from '../../../core/store/state.ts';
import { gameOptions } from '../../../engine.ts';

export interface History {
  /** The game as it stood before the pieces that were taken back, until the player locks another. */
  store: StoreApi<{ undone?: Timeline }>;
  /** Follows the game until the cleanup. */
  mount: () => () => void;
  undo: () => void;
  redo: () => void;
}

/** Steps through the player's game by pieces. The log is the history, so a restored game has one too. */
export function createHistory(
  addon: TetrisAddon,
  controls: TetrisControls,
  { getState }: GameStore,
): History {
  const store: History['store'] = createStore(() => ({}));
  /** The options of the game that `undone` belongs to: each game has an object of its own. */
  let game: unknown;
  const forget = (): void => void (store.getState().undone && store.setState({ undone: undefined }));

  function timelineSoFar(): Timeline | undefined {
    const actions = getState().log.actions();
    const made = actions && createTimeline(buildGame(gameOptions(getState().game)), actions);
    return made?.ok ? made.value : undefined;
  }

  function goTo(timeline: Timeline, moment: Moment): void {
    const actions = timeline.actionsTo(moment);
    if (isLive(controls.getState(), addon.getSession())) return addon.rewind(actions);
    addon.rewind([...actions, { type: 'pause' }]);
    controls.resume();
  }

  function undo(): void {
    const state = controls.getState();
    if (!state.pieces || addon.getSession().driver !== 'player' || !getState().policy.hasResult) return;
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
    const moment = undone.atPiece(pieces + 1);
    if (!moment.state.outcome) return goTo(undone, moment);
    // The end is played, not jumped to, so that listeners get its events.
    const actions = undone.actionsTo(moment);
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
