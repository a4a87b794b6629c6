import { isLive } from '@kostky/runtime';
import type { Driver, TetrisAddon, TetrisControls } from '../../core.ts';
import { listen } from '../../core/dom/listen.ts';
import { gameOptions, incomingRows, type GameEvent } from '../../engine.ts';
import { onIncoming } from '../../shared/game/incoming.ts';
import { gameWindow } from '../../shared/game/page.ts';
import { columnHeights } from '../../shared/game/stack.ts';
import { createMixer, SILENCE, type Mixer, type Volumes } from './mixer.ts';

const DANGER_HEIGHT = 16;

export interface GameSound {
  configure: (volumes: Volumes) => void;
  /** A second player at this screen is heard in full, and any other rival only as a victory. */
  hearRival: (event: GameEvent, driver: Driver) => void;
  unbind: () => void;
}

/** Decides when the game is heard. The audio context is made once a gesture allows it and play needs it. */
export function bindGameSound(addon: TetrisAddon, { getState }: TetrisControls): GameSound {
  const view = gameWindow(addon);
  let volumes = SILENCE;
  let allowed = false;
  let context: AudioContext | undefined;
  let mixer: Mixer | undefined;
  let inDanger = false;

  const isAudible = (): boolean =>
    volumes.effects + volumes.music > 0 &&
    !view.document.hidden &&
    // The winner's game is paused after a round.
    (getState().status !== 'paused' || !!gameOptions(getState()).versus) &&
    addon.getSession().driver === 'player';

  function update(): void {
    const sounding = isAudible() && isLive(getState(), addon.getSession());
    if (sounding && allowed && !mixer && view.AudioContext) {
      context = new view.AudioContext();
      mixer = createMixer(context, () => getState().level);
    }
    mixer?.setVolumes(isAudible() ? volumes : SILENCE);
    mixer?.setTune(sounding && volumes.music > 0);
    if (sounding) mixer?.wake();
    else mixer?.sleep();
  }

  /** A game may start by itself, but only the player resumes one. */
  function followsGesture({ type }: GameEvent): boolean {
    const { isActive, hasBeenActive } = view.navigator.userActivation ?? {};
    return type === 'resume' ? hasBeenActive : type === 'start' && isActive;
  }

  /** In versus, warns once when the stack and the rows that wait come near the top. */
  function warnOfDanger(): void {
    const state = getState();
    const before = inDanger;
    inDanger =
      !!gameOptions(state).versus && Math.max(...columnHeights(state)) + incomingRows(state) >= DANGER_HEIGHT;
    if (inDanger && !before && isAudible()) mixer?.play({ type: 'danger' });
  }

  function allow(event: Event): void {
    allowed ||= view.navigator.userActivation?.hasBeenActive ?? (event as KeyboardEvent).key !== 'Escape';
    update();
  }

  const undos = [
    onIncoming(addon, { getState }, () => {
      if (isAudible()) mixer?.play({ type: 'incoming' });
      warnOfDanger();
    }),
    addon.subscribe(update),
    addon.onEvent((event) => {
      // A gamepad's button, or the click that loaded the game, is a gesture that only the browser has seen.
      if (followsGesture(event)) {
        allowed = true;
        update();
      }
      if (isAudible()) mixer?.play(event);
      if (event.type === 'spawn') warnOfDanger();
    }),
    listen(view.document, { visibilitychange: update }),
    // To a browser, a finger has made a gesture only once it lifts, and Esc or a lone Shift never has.
    listen(view, { pointerup: allow, click: allow, keydown: allow }, { capture: true }),
  ];

  return {
    configure(next) {
      volumes = next;
      update();
    },
    hearRival(event, driver) {
      if (!isAudible()) return;
      if (driver === 'player') mixer?.play(event);
      else if (event.type === 'gameOver') mixer?.play({ ...event, outcome: 'goal' });
    },
    unbind() {
      undos.forEach((undo) => undo());
      mixer?.setTune(false);
      void context?.close();
    },
  };
}
