import type { TetrisAddon, TetrisControls } from '../../core.ts';
import { createBot } from '../../engine.ts';
import { thinkInSlices } from '../thinking.ts';
import { watchVisibility } from './visibility.ts';

/** A saved game or `autoStart` comes first, and the visitor sees the game at rest before it moves. */
const FIRST_MOVE_MS = 500;
/** How long the bot's last board stays up. */
const LAST_BOARD_MS = 2000;
/** A row of soft drop takes this part of a move's time, as a key that stays down would. */
const SOFT_DROP_SHARE = 0.25;

export interface BotPlayer {
  configure: (attract: boolean, moveMs: number) => void;
  /** The visitor's wish, which outranks `attract` and reduced motion. */
  toggle: () => void;
  unbind: () => void;
}

/** Decides when the bot plays, and makes its moves. */
export function createBotPlayer(addon: TetrisAddon, { getState }: TetrisControls): BotPlayer {
  const visibility = watchVisibility(addon, update);
  const bot = createBot();
  let stopThinking: (() => void) | undefined;
  let attract = false;
  let moveMs = 0;
  let wish: 'watch' | 'stop' | undefined;
  let botDrove = false;
  let pending: { task: () => void; timer: ReturnType<typeof setTimeout> } | undefined;
  let lowering = false;

  const botDrives = (): boolean => addon.getSession().driver === 'bot';

  /** Keeps one task waiting, or none. A task that already waits keeps its time. */
  function schedule(task?: () => void, ms?: number): void {
    if (task === pending?.task) return;
    clearTimeout(pending?.timer);
    pending = task && {
      task,
      timer: setTimeout(() => {
        pending = undefined;
        task();
      }, ms),
    };
  }

  function begin(): void {
    addon.drive('bot', { type: 'restart' });
  }

  function move(): void {
    // An empty tick brings the game up to now. No time passes between the look and the move.
    addon.drive('bot', { type: 'tick', ms: 0 });
    stopThinking?.();
    stopThinking = thinkInSlices(bot, getState, ([type]) => {
      if (!type || !botDrives()) return;
      lowering = type === 'softDrop';
      schedule();
      addon.drive('bot', { type }, 0);
    });
  }

  function update(): void {
    const { status } = getState();
    const { driver, countdown } = addon.getSession();
    const isIdle = status === 'ready' && driver === 'player' && !countdown;
    const interrupted = botDrove && isIdle;
    botDrove = botDrives();
    if (!botDrove && !isIdle && wish === 'watch') wish = undefined;
    const wanted = wish
      ? wish === 'watch'
      : attract && !addon.hasReferee() && !visibility.prefersReducedMotion();

    if (!wanted || !(botDrove || isIdle)) {
      schedule();
      if (botDrove) addon.reset();
    } else if (!visibility.isVisible()) {
      schedule();
      if (status === 'playing') addon.drive('bot', { type: 'pause' });
    } else if (interrupted) begin();
    else if (status === 'paused') addon.drive('bot', { type: 'resume' });
    else if (status === 'playing') schedule(move, lowering ? moveMs * SOFT_DROP_SHARE : moveMs);
    else schedule(begin, isIdle ? FIRST_MOVE_MS : LAST_BOARD_MS);
  }

  const unsubscribe = addon.subscribe(update);

  return {
    configure(nextAttract, nextMoveMs) {
      attract = nextAttract;
      moveMs = nextMoveMs;
      update();
    },
    toggle() {
      wish = botDrives() ? 'stop' : 'watch';
      if (wish === 'watch') begin();
      else update();
    },
    unbind() {
      unsubscribe();
      visibility.unbind();
      stopThinking?.();
      schedule();
      if (botDrives()) addon.reset();
    },
  };
}
