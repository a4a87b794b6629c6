import { TRAINING } from '@kostky/runtime';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { TetrisAddon, TetrisControls } from '../../../core.ts';
import type { GameStore } from '../../../core/store/state.ts';
import {
  createGame,
  fewestPresses,
  gameOptions,
  type GameOptions,
  type Piece,
  type Press,
} from '../../../engine.ts';
import type { LocalData } from '../../../shared/storage/local-data.ts';
import { paintOutline } from '../../hint/outline.ts';
import type { StorageStore } from '../../saves/storage-state.ts';
import { cellsOf } from '../parts/cells.ts';
import { judgePieces, type JudgedPiece } from './judge.ts';
import { readRetries, writeRetries } from './saved-retries.ts';
import { countTry, drawTarget, listTargets, nameOf, type RetriesLeft } from './targets.ts';

export interface DrillState {
  target?: Piece;
  /** What went wrong in the last try at this target. No `faults` means another place. */
  miss?: { faults: number; fewest: Press[] };
  /** The last try was made with gestures, and counts for nothing. */
  wasUncounted?: boolean;
  retriesLeft: RetriesLeft;
  /** Targets that were tried, those that were right at once, and the last of those in a row. */
  tried: number;
  clean: number;
  streak: number;
}

export const createDrillStore = (): StoreApi<DrillState> =>
  createStore<DrillState>(() => ({ retriesLeft: {}, tried: 0, clean: 0, streak: 0 }));

/** Takes over the game until the cleanup. Each try is a game of one piece, which has no result and is not saved. */
export function runDrill(
  addon: TetrisAddon,
  controls: TetrisControls,
  { runtime, on, getState }: GameStore,
  store: StoreApi<DrillState>,
  storage: StorageStore,
  allowsHalfTurn: () => boolean,
): () => void {
  const targets = listTargets();
  const rules = { ...gameOptions(controls.getState()).rules, previews: 0, hold: false };
  const options: GameOptions = { rules, mode: 'endless', gravity: false, goal: undefined, setup: undefined };
  const savedData = (): LocalData | undefined => storage.getState().storage?.data;

  function deal(target: Piece): void {
    addon.load(createGame({ ...options, setup: { queue: target.type } }), []);
    addon.rewind([{ type: 'start' }]);
  }

  function next(): void {
    const { target: last, retriesLeft } = store.getState();
    const target = drawTarget(
      targets.filter((other) => other !== last),
      retriesLeft,
    );
    store.setState({ target, miss: undefined, wasUncounted: false });
    deal(target);
  }

  function begin(): void {
    const saved = savedData();
    const retriesLeft = (saved && readRetries(saved)) ?? store.getState().retriesLeft;
    store.setState({ retriesLeft, tried: 0, clean: 0, streak: 0 });
    next();
  }

  function countFirstTry(target: Piece, isClean: boolean): void {
    store.setState(({ retriesLeft, tried, clean, streak }) => ({
      retriesLeft: countTry(retriesLeft, target, isClean),
      tried: tried + 1,
      clean: clean + +isClean,
      streak: isClean ? streak + 1 : 0,
    }));
    const saved = savedData();
    if (saved) writeRetries(saved, store.getState().retriesLeft);
  }

  function hear({ piece, faults, isUncounted }: JudgedPiece): void {
    const { target, miss } = store.getState();
    if (!target) return;
    store.setState({ wasUncounted: isUncounted });
    if (isUncounted) return deal(target);
    const isThere = nameOf(piece) === nameOf(target);
    if (!miss) countFirstTry(target, isThere && !faults);
    if (isThere && !faults) return next();
    const fewest = fewestPresses(target, { halfTurn: allowsHalfTurn(), rules });
    store.setState({ miss: { faults: isThere ? faults : 0, fewest } });
    deal(target);
  }

  addon.reset();
  addon.setNextOptions(options);
  const undos = [
    runtime.setPolicy(TRAINING),
    on('request', (request) => {
      const { game, session, countdownMs } = getState();
      if (request === 'restart' || game.outcome || session.driver !== 'player') addon.reset();
      if (getState().game.status !== 'playing') runtime.begin(countdownMs);
    }),
    addon.onEvent(({ type }, _, { driver }) => type === 'start' && driver === 'player' && begin()),
    judgePieces(addon, controls, allowsHalfTurn, hear),
    addon.addLayer((context, { status }, colors) => {
      const { target } = store.getState();
      if (target && status !== 'ready') paintOutline(context, cellsOf(target), colors.highlight);
    }),
  ];
  return () => {
    undos.forEach((undo) => undo());
    addon.setNextOptions({});
    addon.reset();
  };
}
