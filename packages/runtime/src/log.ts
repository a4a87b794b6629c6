import { gameOptions, type Action, type GameState, type Move } from '@kostky/rules';
import { createRecorder } from '@kostky/rules/internal';

/** More than the longest replay holds. */
const MAX_ENTRIES = 4_000_000;

/** What has happened in one game. */
export interface Log {
  /** Takes an action that changed the game. */
  add: (action: Action) => void;
  addPress: () => void;
  addLock: () => void;
  /** The actions that lead from the ready game to the present one, or `null` once there are too many to keep. */
  actions: () => Action[] | null;
  /** `null` once the game has outgrown the format. */
  replay: () => string | null;
  /** Presses of keys and buttons for each piece that locked while this log was kept; 0 if there were none. */
  pressesPerPiece: () => number;
}

/** `earlier` are the actions that led to `game`. */
export function createLog(game: GameState, earlier: readonly Action[] = []): Log {
  const recorder = createRecorder(gameOptions(game));
  // A number is a tick and a text is a move, which takes a fraction of the memory of objects.
  const entries: (number | Move | Action)[] = [];
  let presses = 0;
  let locks = 0;

  function add(action: Action): void {
    recorder.add(action);
    if (entries.length > MAX_ENTRIES) return;
    const { type } = action;
    if (action.type === 'tick') {
      if (action.ms) entries.push(action.ms + (typeof entries.at(-1) === 'number' ? +entries.pop()! : 0));
    } else if (type === 'garbage') entries.push(action);
    else if (!/^(start|pause|resume|restart)$/.test(type)) entries.push(type as Move);
  }

  function toAction(entry: (typeof entries)[number]): Action {
    if (typeof entry === 'number') return { type: 'tick', ms: entry };
    return typeof entry === 'string' ? { type: entry } : entry;
  }

  earlier.forEach(add);
  return {
    add,
    addPress: () => void presses++,
    addLock: () => void locks++,
    actions: () => (entries.length > MAX_ENTRIES ? null : [{ type: 'start' }, ...entries.map(toAction)]),
    replay: recorder.text,
    pressesPerPiece: () => locks && presses / locks,
  };
}
