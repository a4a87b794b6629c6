import type { Action, GameEvent, GameState, Move, Outcome } from '@kostky/rules';
import { callApart } from '../dom/errors.ts';
import type { Cleanup } from '../dom/listen.ts';
import type { GameResult, Session } from './types.ts';

/** What each channel of the stream passes to its listeners. */
interface Channels {
  /** Each press of the player's, whether or not it moves the piece. */
  press: [move: Move];
  /** Each action that changed the game, with the game that it left. A tick has the time that really passed. */
  action: [action: Action, game: GameState];
  /** Each event, with the game and the session as its action left them. */
  event: [event: GameEvent, game: GameState, session: Session];
  /** All the events of one action together, for those who sum them up. */
  events: [events: readonly GameEvent[], game: GameState, session: Session];
  /** The end of a game of the player's. `outcome` is `null` for one that was left. */
  end: [result: GameResult<Outcome | null>];
}

type Listener<Channel extends keyof Channels> = (...news: Channels[Channel]) => void;

/** All that happens in a game, in order, however many actions lie between two states. */
export interface Stream {
  on: <Channel extends keyof Channels>(channel: Channel, listener: Listener<Channel>) => Cleanup;
  queue: <Channel extends keyof Channels>(channel: Channel, ...news: Channels[Channel]) => void;
  /** Delivers what is queued. The order holds also when a listener dispatches or throws. */
  flush: () => void;
}

export function createStream(): Stream {
  const listeners: { [Channel in keyof Channels]: Set<Listener<Channel>> } = {
    press: new Set(),
    action: new Set(),
    event: new Set(),
    events: new Set(),
    end: new Set(),
  };
  const calls: (() => void)[] = [];
  let flushing = false;

  return {
    on(channel, listener) {
      listeners[channel].add(listener);
      return () => void listeners[channel].delete(listener);
    },
    queue(channel, ...news) {
      const current = listeners[channel];
      for (const listener of current) calls.push(() => current.has(listener) && listener(...news));
    },
    flush() {
      if (flushing) return;
      flushing = true;
      for (const call of calls) callApart(call);
      calls.length = 0;
      flushing = false;
    },
  };
}
