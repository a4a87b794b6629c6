import {
  createGame,
  msUntilNextStep,
  parseReplay,
  reduce,
  type Action,
  type GameOptions,
  type GameState,
  type Result,
} from '@kostky/rules';
import { playActions } from '@kostky/rules/internal';

/** A seek plays at most this many actions, however long the game is. */
const ACTIONS_PER_SNAPSHOT = 256;

/** A moment of a game. Time alone cannot name it, since several moves may share a millisecond. */
export interface Moment {
  state: GameState;
  /** The action that comes next. */
  index: number;
  /** How much of that action has passed, if it is a tick. */
  spentMs: number;
}

/** A game's actions, with snapshots to seek from. */
export interface Timeline {
  start: Moment;
  end: Moment;
  /** Plays on from a moment up to a time, with `apply` in the place of `reduce`. */
  advance: (from: Moment, untilMs: number, apply?: typeof reduce) => Moment;
  /** Whether more than `count` actions lie between a moment and a time. */
  hasMoreThan: (count: number, from: Moment, untilMs: number) => boolean;
  atTime: (ms: number) => Moment;
  /** The moment at which `pieces` pieces have just locked, or the end if the game never got that far. */
  atPiece: (pieces: number) => Moment;
  /** The actions that lead from the ready game to a moment. */
  actionsTo: (moment: Moment) => Action[];
}

export interface LoadedReplay extends Timeline {
  replay: string;
  options: GameOptions;
}

/** Plays the actions once. They begin with `start`, and are refused as those of a bad replay are. */
export function createTimeline(ready: GameState, actions: readonly Action[]): Result<Timeline> {
  const snapshots: Moment[] = [];
  /** The game's time after each action. */
  const times: number[] = [];
  const played = playActions(ready, actions, (before, action) => {
    const state = reduce(before, action);
    const index = times.push(state.elapsedMs);
    if (index % ACTIONS_PER_SNAPSHOT === 1) snapshots.push({ state, index, spentMs: 0 });
    return state;
  });
  if (!played.ok) return played;
  const start = snapshots[0]!;

  /** Applies the next action, or as much of a tick as `maxMs` allows. */
  function step({ state, index, spentMs }: Moment, maxMs: number, apply = reduce): Moment {
    const next = actions[index]!;
    if (next.type !== 'tick') return { state: apply(state, next), index: index + 1, spentMs: 0 };
    const ms = Math.min(next.ms - spentMs, maxMs);
    const spent = (spentMs + ms) % next.ms;
    return { state: apply(state, { type: 'tick', ms }), index: spent ? index : index + 1, spentMs: spent };
  }

  const lastSnapshot = (isEarly: (state: GameState) => boolean): Moment =>
    snapshots.findLast(({ state }) => isEarly(state)) ?? start;

  function advance(moment: Moment, untilMs: number, apply?: typeof reduce): Moment {
    while (moment.index < actions.length) {
      const leftMs = untilMs - moment.state.elapsedMs;
      if (leftMs <= 0 && actions[moment.index]!.type === 'tick') break;
      moment = step(moment, leftMs, apply);
    }
    return moment;
  }

  function atPiece(pieces: number): Moment {
    let moment = lastSnapshot((state) => state.pieces < pieces);
    while (moment.index < actions.length && moment.state.pieces < pieces) {
      moment = step(moment, msUntilNextStep(moment.state));
    }
    return moment;
  }

  const value: Timeline = {
    start,
    end: { state: played.value, index: actions.length, spentMs: 0 },
    advance,
    hasMoreThan: (count, { index }, untilMs) =>
      index + count < times.length && times[index + count]! <= untilMs,
    atTime: (ms) =>
      advance(
        lastSnapshot((state) => state.elapsedMs <= ms),
        ms,
      ),
    atPiece,
    actionsTo: ({ index, spentMs }) =>
      actions.slice(0, index).concat(spentMs ? { type: 'tick', ms: spentMs } : []),
  };
  return { ok: true, value };
}

/** Refuses a bad replay as `verifyReplay` does. */
export function loadReplay(replay: string): Result<LoadedReplay> {
  const parsed = parseReplay(replay);
  if (!parsed.ok) return parsed;
  const { options, actions } = parsed.value;
  const timeline = createTimeline(createGame(options), actions);
  return timeline.ok ? { ok: true, value: { ...timeline.value, replay, options } } : timeline;
}
