import {
  createGame,
  msUntilNextStep,
  parseReplay,
  reduce,
  verifyReplay,
  type Action,
  type GameOptions,
  type GameState,
  type Result,
} from '../../engine.ts';

/** A seek plays at most this many actions, however long the game is. */
const ACTIONS_PER_CHECKPOINT = 256;

/** An instant of a replay. Time alone cannot name it, since several moves may share a millisecond. */
export interface Place {
  state: GameState;
  /** The action that comes next. */
  index: number;
  /** How much of that action has passed, if it is a tick. */
  spentMs: number;
}

export interface Timeline {
  replay: string;
  options: GameOptions;
  start: Place;
  end: Place;
  /** Plays on from `place` up to a time, and tells `onAction` what it applies. */
  advance: (place: Place, untilMs: number, onAction: (action: Action) => void) => Place;
  atTime: (ms: number) => Place;
  /** The instant at which `pieces` pieces have just locked, or the end if the game never got that far. */
  atPiece: (pieces: number) => Place;
  /** The actions that lead from the ready game to a place. */
  actionsTo: (place: Place) => Action[];
}

/** Applies the next action, or as much of a tick as `maxMs` allows. */
function step(actions: Action[], { state, index, spentMs }: Place, maxMs: number): [Place, Action] {
  const next = actions[index]!;
  if (next.type !== 'tick') return [{ state: reduce(state, next), index: index + 1, spentMs: 0 }, next];
  const tick = { type: 'tick', ms: Math.min(next.ms - spentMs, maxMs) } as const;
  const spent = (spentMs + tick.ms) % next.ms;
  return [{ state: reduce(state, tick), index: spent ? index : index + 1, spentMs: spent }, tick];
}

/** Verifies a replay and plays it once, leaving checkpoints to seek from. */
export function loadTimeline(text: string): Result<Timeline> {
  const verified = verifyReplay(text);
  if (!verified.ok) return verified;
  const parsed = parseReplay(text);
  if (!parsed.ok) return parsed;
  const { options, actions } = parsed.value;

  // The first action is always `start`.
  const [start] = step(actions, { state: createGame(options), index: 0, spentMs: 0 }, 0);
  const checkpoints = [start];
  let end = start;
  while (end.index < actions.length) {
    [end] = step(actions, end, Infinity);
    if (end.index % ACTIONS_PER_CHECKPOINT === 0) checkpoints.push(end);
  }

  const lastCheckpoint = (isEarly: (state: GameState) => boolean): Place =>
    checkpoints.filter(({ state }) => isEarly(state)).at(-1) ?? start;

  function advance(place: Place, untilMs: number, onAction?: (action: Action) => void): Place {
    while (place.index < actions.length) {
      const leftMs = untilMs - place.state.elapsedMs;
      if (leftMs <= 0 && actions[place.index]!.type === 'tick') break;
      const [next, action] = step(actions, place, leftMs);
      place = next;
      onAction?.(action);
    }
    return place;
  }

  function atTime(ms: number): Place {
    const checkpoint = lastCheckpoint((state) => state.elapsedMs <= ms);
    return advance(checkpoint, ms);
  }

  function atPiece(pieces: number): Place {
    let place = lastCheckpoint((state) => state.pieces < pieces);
    while (place.index < actions.length && place.state.pieces < pieces) {
      [place] = step(actions, place, msUntilNextStep(place.state));
    }
    return place;
  }

  const actionsTo = ({ index, spentMs }: Place): Action[] =>
    actions.slice(0, index).concat(spentMs ? { type: 'tick', ms: spentMs } : []);

  return { ok: true, value: { replay: text, options, start, end, advance, atTime, atPiece, actionsTo } };
}
