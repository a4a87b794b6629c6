import { gameOptions, type Handling, type Move } from '@kostky/rules';
import { dropDistance } from '@kostky/rules/internal';
import type { Log } from '../log.ts';
import { isEngaged, isLive, type Play } from '../play.ts';
import type { Runtime } from '../types.ts';
import {
  delayOf,
  msUntilRepeat,
  postpone,
  rateOf,
  repeating,
  repeats,
  withoutPress,
  type Pressed,
} from './repeat.ts';

/** A player's keys and buttons. `source` tells fingers or devices apart, and `time` is that of the input. */
export interface Keys {
  press: (move: Move, source?: string, time?: number) => void;
  release: (move: Move, source?: string, time?: number) => void;
  releaseAll: () => void;
}

/** Makes the moves of the keys that are pressed, and repeats those that stay down. */
export function addKeys(runtime: Runtime, index: number, getHandling: () => Handling): Keys {
  let pressed: Pressed = [];
  /** That of the game which the keys were pressed in. */
  let log: Log | undefined;

  const play = (): Play => runtime.play(index);
  const make = (type: Move): boolean => runtime.apply(index, { type });

  /** Makes a move as often as it goes, without locking the piece by a soft drop. Says whether it went at all. */
  function slide(move: Move): boolean {
    const start = play().game;
    const hasRoom = (): boolean => move !== 'softDrop' || dropDistance(play().game) > 0;
    while (play().game.pieces === start.pieces && hasRoom() && make(move));
    return play().game !== start;
  }

  function act(): void {
    if (!pressed.length) return;
    if (play().log !== log || !isEngaged(play().game, play().session)) pressed = [];
    if (!isLive(play().game, play().session)) return;
    for (const entry of repeating(pressed)) {
      const now = play().game.elapsedMs;
      if (entry.dueAt > now) continue;
      const rate = rateOf(getHandling(), entry.move);
      if (rate) {
        // More than a fraction late means that it was sliding until the handling changed.
        pressed = postpone(pressed, entry, (now - entry.dueAt < 1 ? entry.dueAt : now) + rate);
        make(entry.move);
      } else if (slide(entry.move)) {
        // It stays due, so that it follows each turn, fall and new piece.
        return act();
      }
    }
  }

  function lift(move: Move, source: string | undefined, nowMs = play().game.elapsedMs): void {
    pressed = withoutPress(pressed, move, source, nowMs, getHandling());
  }

  /** During a countdown a press makes no move, but its delay already runs. */
  function press(move: Move, source: string | undefined): void {
    const { game, session } = play();
    if (!isEngaged(game, session)) return;
    const handling = getHandling();
    if (play().log !== log) pressed = [];
    log = play().log;
    if (isLive(game, session)) log.addPress();
    runtime.queue(index, 'press', move);
    if (repeats(move)) {
      const delay = delayOf(handling, move, gameOptions(game).rules.softDropWaits);
      const now = runtime.clock.now();
      const headStart = (runtime.countdownEndsAt() ?? now) - now;
      lift(move, source);
      pressed = [{ move, source, dueAt: game.elapsedMs + Math.max(0, delay - headStart) }, ...pressed];
    }
    const slidesDown = move === 'softDrop' && !rateOf(handling, move);
    if (!slidesDown) make(move);
  }

  runtime.addSource({
    dueIn: () =>
      pressed.length && isLive(play().game, play().session)
        ? msUntilRepeat(pressed, play().game.elapsedMs)
        : Infinity,
    act,
  });

  return {
    press: (move, source, time) => runtime.update(() => press(move, source), time),
    release(move, source, time = runtime.clock.now()) {
      if (!pressed.some((entry) => entry.move === move)) return;
      // The end of a lone tap changes no game, so nobody needs to hear of it.
      const isQuiet = pressed.length === 1 && !runtime.isDueBy(time);
      runtime.update(() => lift(move, source), isQuiet ? 0 : time);
    },
    releaseAll: () => runtime.update(() => (pressed = [])),
  };
}
