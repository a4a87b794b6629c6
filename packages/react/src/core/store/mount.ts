import { cleanUpAll, listen, type Cleanup } from '../dom/listen.ts';
import { endOfBeat } from './countdown.ts';
import type { GameStore, StoreState } from './state.ts';

function nextWake({ clock, countdown, session }: StoreState): number {
  if (countdown) return endOfBeat(countdown, session.countdown!);
  return clock ? clock.playedTo + clock.sleepMs : Infinity;
}

/** Keeps one timer, which calls `tick` when something is due. A game that stands has none. */
function runTimer({ getState, subscribe }: GameStore): Cleanup {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wakeAt = Infinity;

  function wake(): void {
    const wasDueAt = wakeAt;
    wakeAt = Infinity;
    if (nextWake(getState()) > wasDueAt) setTimer();
    else getState().actions.tick();
  }

  function setTimer(): void {
    const due = nextWake(getState());
    // A timer that is early can stay, which spares setting one for each press and each release.
    if (due === wakeAt || (due > wakeAt && due < Infinity)) return;
    clearTimeout(timer);
    wakeAt = due;
    if (due < Infinity) timer = setTimeout(wake, Math.ceil(due - performance.now()));
  }

  const unsubscribe = subscribe(setTimer);
  return cleanUpAll(unsubscribe, () => clearTimeout(timer));
}

/** Pauses whoever plays in real time, and ends a countdown. */
export function pauseClock({ game, session, countdown, actions }: StoreState): void {
  const runs = game.status === 'playing' && session.driver !== 'replay';
  if (runs || countdown) actions.drive(session.driver, { type: 'pause' });
}

/** Lets time pass until the cleanup, and keeps the game from playing in a hidden tab. */
export function mountStore(store: GameStore): Cleanup {
  const { root, actions } = store.getState();
  const page = root?.ownerDocument ?? document;

  function pauseIfHidden(): void {
    if (page.hidden) pauseClock(store.getState());
  }

  const unmount = cleanUpAll(
    store.slow.subscribe(pauseIfHidden),
    listen(page, { visibilitychange: pauseIfHidden }),
    runTimer(store),
    () => actions.setMounted(false),
  );
  actions.setMounted(true);
  return unmount;
}
