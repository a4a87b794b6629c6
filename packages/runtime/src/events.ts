import type { Action, GameEvent, GameState, Move, Outcome } from '@kostky/rules';
import type { Cleanup } from './cleanup.ts';
import { callSafely } from './errors.ts';
import type { GameResult, Play, Session } from './play.ts';

/** What the player can ask for while no game runs. */
export type Request = 'start' | 'resume' | 'restart';

/** What each channel passes to its listeners. */
export interface Channels {
  /** Each press of the player's, whether or not it moves the piece. */
  press: [move: Move];
  /** Each action that changed the game, with the game and the session that it left. A tick has the time that passed. */
  action: [action: Action, game: GameState, session: Session];
  /** Each event of that action. */
  event: [event: GameEvent, game: GameState, session: Session];
  /** The end of a game of the player's. `outcome` is `null` for one that was left. */
  end: [result: GameResult<Outcome | null>, play: Play];
  /** What the player asked for, where the policy leaves the decision to the screen. */
  request: [request: Request];
}

export type Listener<Channel extends keyof Channels> = (...news: Channels[Channel]) => void;

/** All that happens in a runtime's games, in order, however many actions lie between two states. */
export interface Events {
  on: <Channel extends keyof Channels>(
    index: number,
    channel: Channel,
    listener: Listener<Channel>,
  ) => Cleanup;
  queue: <Channel extends keyof Channels>(
    index: number,
    channel: Channel,
    ...news: Channels[Channel]
  ) => void;
  /** Delivers what is queued. The order holds also when a listener dispatches or throws. */
  flush: () => void;
}

export function createEvents(): Events {
  const listeners: { [Channel in keyof Channels]?: Set<Listener<Channel>> }[] = [];
  const calls: (() => void)[] = [];
  let isFlushing = false;

  return {
    on(index, channel, listener) {
      const set = ((listeners[index] ??= {})[channel] ??= new Set() as never);
      set.add(listener);
      return () => void set.delete(listener);
    },
    queue(index, channel, ...news) {
      const set = listeners[index]?.[channel];
      set?.forEach((listener) => calls.push(() => set.has(listener) && listener(...news)));
    },
    flush() {
      if (isFlushing) return;
      isFlushing = true;
      for (const call of calls) callSafely(call);
      calls.length = 0;
      isFlushing = false;
    },
  };
}
