import { addBot, steadyPace, type Cleanup } from '@kostky/runtime';
import type { TetrisAddon } from '../../core.ts';
import type { GameStore } from '../../core/store/state.ts';
import { createBot } from '../../engine.ts';
import { watchVisibility } from './visibility.ts';

/** A saved game or `autoStart` comes first, and the visitor sees the ready game before the bot starts. */
const FIRST_GAME_MS = 500;
/** How long the bot's last board stays up. */
const LAST_BOARD_MS = 2000;

export interface DemoGame {
  configure: (attract: boolean, moveMs: number) => void;
  /** The visitor's choice, which overrides `attract` and reduced motion. */
  toggle: () => void;
  unbind: Cleanup;
}

/** Decides when the bot plays. */
export function createDemoGame(addon: TetrisAddon, { runtime, index, getState }: GameStore): DemoGame {
  const visibility = watchVisibility(addon, update);
  let attract = false;
  let pace = steadyPace(0);
  let choice: 'watch' | 'stop' | undefined;
  let botDrove = false;
  let cancelStart: Cleanup | undefined;

  const botDrives = (): boolean => getState().session.driver === 'bot' && getState().policy.mayStart;
  const begin = (): void => addon.drive('bot', { type: 'restart' });
  const removeBot = getState().policy.mayStart && addBot(runtime, index, createBot(), (...it) => pace(...it));

  function stopWaiting(): void {
    cancelStart?.();
    cancelStart = undefined;
  }

  function update(): void {
    const { game, session, policy } = getState();
    const isIdle = game.status === 'ready' && session.driver === 'player' && !session.countdown;
    const wasInterrupted = botDrove && isIdle;
    botDrove = botDrives();
    if (!botDrove && !isIdle && choice === 'watch') choice = undefined;
    const isWanted = choice ? choice === 'watch' : attract && !visibility.prefersReducedMotion();
    const mayPlay = isWanted && policy.mayStart && (botDrove || isIdle);
    const isSeen = visibility.isVisible();

    if (mayPlay && isSeen && !wasInterrupted && (isIdle || game.outcome)) {
      cancelStart ??= runtime.after(isIdle ? FIRST_GAME_MS : LAST_BOARD_MS, begin);
      return;
    }
    stopWaiting();
    if (!mayPlay) {
      if (botDrove) addon.reset();
    } else if (!isSeen) {
      if (game.status === 'playing') addon.drive('bot', { type: 'pause' });
    } else if (wasInterrupted) begin();
    else if (game.status === 'paused') addon.drive('bot', { type: 'resume' });
  }

  const unsubscribe = addon.subscribe(update);

  return {
    configure(nextAttract, moveMs) {
      attract = nextAttract;
      pace = steadyPace(moveMs);
      update();
    },
    toggle() {
      choice = botDrives() ? 'stop' : 'watch';
      if (choice === 'watch') begin();
      else update();
    },
    unbind() {
      unsubscribe();
      visibility.unbind();
      if (removeBot) removeBot();
      stopWaiting();
      if (botDrives()) addon.reset();
    },
  };
}
