import type { GameResult, TetrisAddon, TetrisControls } from '../../core.ts';
import {
  createGame,
  gameOptions,
  parseReplay,
  reduce,
  verifyReplay,
  type Outcome,
  type ResolvedOptions,
} from '../../engine.ts';
import { isEngaged, isUnderWay } from '../live.ts';
import type { LocalData } from '../storage/local-data.ts';
import { listSlots, openSlot, type ListedGame, type Slot } from '../storage/slots.ts';
import type { StorageStore } from './storage-state.ts';

type EndResult = GameResult<Outcome | null>;

export interface EndedGame extends EndResult {
  options: ResolvedOptions;
  /** It is still a saved game, in this slot. */
  slot?: Slot;
}

/** A game of the player's, from its start until its end has been dealt with. */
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

/** Keeps the player's unfinished game, and lets a save go only once its game is safe or was thrown away. */
export interface SavedGames {
  /** Brings back the latest saved game with the current options, or else the latest of all. */
  restore: () => void;
  /** Makes a game that was left the current one, paused. Says whether its replay could be played. */
  resume: (game: Pick<EndedGame, 'replay' | 'assisted' | 'slot'>) => boolean;
  save: () => void;
  /** Call after each change of the game; it is cheap enough for that. */
  noteChange: () => void;
  /** Hears the end of each game, until the undo. */
  watchEnds: () => () => void;
  /** In place of `watchEnds` where no game is saved: hands the records those that are played out, until the undo. */
  watchFinishes: () => () => void;
  /** Takes note of what another tab stored. */
  hear: (name: string, text: string | null) => void;
}

function optionsOf(replay: string | null): ResolvedOptions | undefined {
  const parsed = parseReplay(replay ?? '');
  return parsed.ok ? gameOptions(createGame(parsed.value.options)) : undefined;
}

export function createSavedGames(
  addon: TetrisAddon,
  { getState, getReplay }: TetrisControls,
  data: LocalData,
  store: StorageStore,
): SavedGames {
  let current: TrackedGame | undefined;
  /** Games that are no longer the current one, and whose results have yet to be heard. */
  const ending: TrackedGame[] = [];
  /** What is known of the game that is being loaded. */
  let loading: Partial<TrackedGame> | undefined;

  const isInGame = (): boolean => isUnderWay(getState(), addon.getSession());
  /** A restart is the player's own doing. A site, an address or a bot may also put a game aside. */
  const wasRestarted = (): boolean => isEngaged(getState(), addon.getSession());

  function noteChange(): void {
    const state = getState();
    const options = gameOptions(state);
    if (current && (options !== current.options || state.outcome)) {
      if (current.hasLocked || options === current.options) ending.push(current);
      else if (wasRestarted() || !current.restoredAs) current.slot.remove();
      current = undefined;
    }
    if (isInGame() && !addon.hasReferee())
      current ??= { options, slot: openSlot(data), hasLocked: false, ...loading };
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
    const ended: EndedGame = { ...result, options, ...(staysSaved && { slot }) };
    // The last write also tells a tab with a copy of this game that it was played on.
    if (replay) slot.write({ replay, assisted, ...(!staysSaved && { ended: true }) });
    if (!outcome && replay && !getState().pieces) store.setState({ leftGame: ended });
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
    if (!outcome || !records || addon.hasReferee()) return;
    // It waits among the saves in case the page closes before the records have it.
    const slot = openSlot(data);
    if (replay) slot.write({ replay, assisted, ended: true });
    records.file({ ...result, options: optionsOf(replay) ?? gameOptions(getState()) }, slot.remove);
  }

  function save(): void {
    noteChange();
    if (!current || current.outgrown) return;
    const replay = getReplay();
    if (replay === null) {
      current.outgrown = true;
      store.setState({ trouble: 'outgrown' });
    } else if (current.slot.write({ replay, assisted: addon.getSession().assisted })) {
      dropContinuedRecord(current);
    }
  }

  function load(replay: string, assisted: boolean, known: Partial<TrackedGame>): boolean {
    const verified = verifyReplay(replay);
    const parsed = parseReplay(replay);
    if (!verified.ok || verified.value.outcome || !parsed.ok) return false;
    const { options, actions } = parsed.value;
    loading = known;
    addon.load(actions.reduce(reduce, createGame(options)), actions, { assisted });
    noteChange();
    loading = undefined;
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
    resume: ({ replay, assisted, slot }) =>
      !!replay &&
      !addon.hasReferee() &&
      load(replay, assisted, slot ? { slot, restoredAs: replay } : { continues: replay }),
    save,
    noteChange,
    watchEnds() {
      // A game that went while nobody listened has no result coming, and keeps its last save.
      noteChange();
      ending.length = 0;
      return addon.onGameEnd(noteEnd);
    },
    watchFinishes: () => addon.onGameEnd(noteFinish),
    hear(name, text) {
      if (current?.slot.hear(name, text)) save();
    },
  };
}
