import { isEngaged, isUnderWay } from '@kostky/runtime';
import type { GameResult, Session } from '../../core.ts';
import type { GameStore } from '../../core/store/state.ts';
import {
  createGame,
  gameOptions,
  parseReplay,
  reduce,
  verifyReplay,
  type GameState,
  type Outcome,
  type ResolvedOptions,
} from '../../engine.ts';
import type { LocalData } from '../../shared/storage/local-data.ts';
import { listSlots, openSlot, type ListedGame, type Slot } from '../../shared/storage/slots.ts';
import type { StorageStore } from './storage-state.ts';

type EndResult = GameResult<Outcome | null>;

export interface EndedGame extends EndResult {
  options: ResolvedOptions;
}

/** A game of the player's, from its start until its result is stored. */
interface TrackedGame {
  /** The same object throughout one game. */
  options: ResolvedOptions;
  slot: Slot;
  hasLocked: boolean;
  /** The replay that it came back with from a save. */
  restoredAs?: string;
  /** It has outgrown a replay; its last save stays. */
  outgrown?: boolean;
  /** The replay of the record that it goes on from, which must stay until this game is stored. */
  continues?: string;
}

/** Keeps the player's unfinished game, and deletes a save only once its game is in the records or was thrown away. */
export interface SavedGames {
  /** Brings back the latest saved game with the current options, or else the latest of all. */
  restore: () => void;
  /** Makes an unfinished game from the records the current one, paused. Says whether its replay could be played. */
  resume: (game: Pick<EndedGame, 'replay' | 'assisted'>) => boolean;
  save: () => void;
  /** Call after each change of the game; it is cheap enough for that. */
  noteChange: () => void;
  /** Hears the end of each game, until the cleanup. */
  watchEnds: () => () => void;
  /** In place of `watchEnds` where no game is saved: hands the records those that are played out, until the cleanup. */
  watchFinishes: () => () => void;
  /** Takes note of what another tab stored. */
  hear: (name: string, text: string | null) => void;
}

function optionsOf(replay: string | null): ResolvedOptions | undefined {
  const parsed = parseReplay(replay ?? '');
  return parsed.ok ? gameOptions(createGame(parsed.value.options)) : undefined;
}

export function createSavedGames(gameStore: GameStore, data: LocalData, store: StorageStore): SavedGames {
  let current: TrackedGame | undefined;
  /** Games that are no longer the current one, and whose results have not arrived yet. */
  const ending: TrackedGame[] = [];
  /** Where each game is kept that may yet become the current one, by its options: one that is loaded, or was left. */
  const known = new WeakMap<ResolvedOptions, Partial<TrackedGame>>();

  const getState = (): GameState => gameStore.getState().game;
  const getSession = (): Session => gameStore.getState().session;
  const hasResult = (): boolean => gameStore.getState().policy.hasResult;
  const isInGame = (): boolean => isUnderWay(getState(), getSession());
  /** Only a restart by the player throws a game away. A site, a link or a bot may replace it too. */
  const wasRestarted = (): boolean => isEngaged(getState(), getSession());

  function noteChange(): void {
    const state = getState();
    const options = gameOptions(state);
    if (current && (options !== current.options || state.outcome)) {
      if (current.hasLocked || options === current.options) ending.push(current);
      else if (wasRestarted() || !current.restoredAs) current.slot.remove();
      current = undefined;
    }
    if (isInGame() && hasResult())
      current ??= { options, slot: openSlot(data), hasLocked: false, ...known.get(options) };
    if (current) current.hasLocked = state.pieces > 0;
  }

  function dropContinuedRecord(game: TrackedGame): void {
    if (game.continues) void store.getState().records?.database.remove(game.continues);
    game.continues = undefined;
  }

  function noteEnd(result: EndResult): void {
    noteChange();
    const { replay, assisted, outcome } = result;
    // A game that began and ended between two changes was never tracked.
    const game = ending.shift() ?? {
      options: gameOptions(getState()),
      slot: openSlot(data),
      hasLocked: true,
    };
    const { slot } = game;
    if (slot.isOvertaken(replay)) return;

    const { records } = store.getState();
    const isUnplayed = replay === game.restoredAs;
    const staysSaved = !outcome && !wasRestarted() && (isUnplayed || !records);
    const options = optionsOf(replay) ?? game.options;
    const ended: EndedGame = { ...result, options };
    // The last write also tells a tab with a copy of this game that it was played on.
    if (replay) slot.write({ replay, assisted, ...(!staysSaved && { ended: true }) });
    if (replay) known.set(game.options, staysSaved ? { slot, restoredAs: replay } : { continues: replay });
    if (staysSaved) return;
    if (!records) return slot.remove();
    records.file(ended, () => {
      slot.remove();
      if (replay !== game.continues) dropContinuedRecord(game);
    });
  }

  function noteFinish(result: EndResult): void {
    const { replay, assisted, outcome } = result;
    const { records } = store.getState();
    if (!outcome || !records || !hasResult()) return;
    // It waits among the saves in case the page closes before the records have it.
    const slot = openSlot(data);
    if (replay) slot.write({ replay, assisted, ended: true });
    records.file({ ...result, options: optionsOf(replay) ?? gameOptions(getState()) }, slot.remove);
  }

  function save(): void {
    noteChange();
    if (!current || current.outgrown) return;
    const replay = gameStore.getState().log.replay();
    if (replay === null) {
      current.outgrown = true;
      store.setState({ trouble: 'outgrown' });
    } else if (current.slot.write({ replay, assisted: getSession().assisted })) {
      dropContinuedRecord(current);
    }
  }

  function load(replay: string, assisted: boolean, place: Partial<TrackedGame>): boolean {
    const verified = verifyReplay(replay);
    const parsed = parseReplay(replay);
    if (!verified.ok || verified.value.outcome || !parsed.ok) return false;
    const { options, actions } = parsed.value;
    const game = actions.reduce(reduce, createGame(options));
    known.set(gameOptions(game), place);
    gameStore.actions.load(game, actions, { driver: 'player', assisted });
    noteChange();
    return true;
  }

  function restore(): void {
    if (isInGame()) return;
    const { seed, ...anySeed } = gameOptions(getState());
    const saves = listSlots(data).filter(({ ended }) => !ended);
    const loads = (game: ListedGame): boolean =>
      load(game.replay, game.assisted, { slot: openSlot(data, game), restoredAs: game.replay });
    for (const wanted of [{ ...anySeed, seed }, anySeed, undefined]) {
      if (saves.some((game) => (!wanted || verifyReplay(game.replay, wanted).ok) && loads(game))) return;
    }
  }

  return {
    restore,
    resume: ({ replay, assisted }) =>
      !!replay && hasResult() && load(replay, assisted, { continues: replay }),
    save,
    noteChange,
    watchEnds() {
      // A game that was replaced while `Saves` was unmounted gets no result, so it keeps its last save.
      noteChange();
      ending.length = 0;
      return gameStore.on('end', noteEnd);
    },
    watchFinishes: () => gameStore.on('end', noteFinish),
    hear(name, text) {
      if (current?.slot.hear(name, text)) save();
    },
  };
}
