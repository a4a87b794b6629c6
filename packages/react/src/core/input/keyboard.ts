import { gameOptions, type Move } from '@kostky/rules';
import { cleanUpAll, isEngaged, type Cleanup } from '@kostky/runtime';
import { keyOf } from '../dom/key-names.ts';
import { listen, windowOf } from '../dom/listen.ts';
import { controlsOf, GO_BACK_KEY, isMove, type Control, type KeyBindings } from '../preferences/keys.ts';
import { controlsFor } from '../store/controls.ts';
import type { GameStore } from '../store/state.ts';
import { eventTime } from './event-time.ts';
import { belongsToWidget, boundInFocusedGame, isComposing } from './key-owner.ts';
import { LATE_PRESS_MS } from './result-guard.ts';

export interface KeyboardSettings {
  keys: KeyBindings;
  captureEscape: boolean;
}

export interface Keyboard {
  /**
   * For keys pressed inside the root. React delivers those, so that the host's own handler runs first, and it has its
   * own way to stop one from going further.
   */
  keyDown: (event: KeyboardEvent, stopPropagation: () => void) => void;
  unbind: Cleanup;
}

interface DownKey {
  move: Move | undefined;
  /** Whether the game acted on it, and so keeps its repeats from the page too. */
  taken: boolean;
}

const CONTROL_KEYS = ['Control', 'ControlLeft', 'ControlRight'];

const idOf = (event: KeyboardEvent): string => event.code || keyOf(event);

export function bindKeyboard(
  root: HTMLElement,
  store: GameStore,
  wholePage: boolean,
  getSettings: () => KeyboardSettings,
): Keyboard {
  const { actions } = store;
  const controls = controlsFor(store);
  /** Our own record of the keys that are down, since `event.repeat` can be wrong. */
  const down = new Map<string, DownKey>();
  let latePressAt = -Infinity;

  /** A code names one key exactly, so it wins over the name that several share. */
  function controlFor(...names: string[]): Control | undefined {
    const { game, sharedKeys } = store.getState();
    const keys = sharedKeys ?? getSettings().keys;
    const available = controlsOf(gameOptions(game).rules);
    for (const name of names) {
      const control = available.find((candidate) => keys[candidate].includes(name));
      if (control) return control;
    }
  }

  /** What a control does at this moment, if anything. */
  function commandFor(control: Control, key: string, id: string, time: number): (() => void) | undefined {
    const state = store.getState();
    const engaged = isEngaged(state.game, state.session);
    if (isMove(control)) return engaged ? () => actions.press(control, id, time) : undefined;
    if (control === 'restart') return controls.restart;
    if (control === 'start') return engaged ? undefined : controls.start;
    if (engaged) return () => actions.drive('player', { type: 'pause' }, time);
    const resumes = state.game.status === 'paused' && state.session.driver === 'player' && key !== 'Escape';
    return resumes ? controls.resume : undefined;
  }

  /** Keys that are still being pressed just after the end must not scroll the page. */
  function isLatePress(time: number): boolean {
    const { endedAt, session } = store.getState();
    const isLate = session.driver === 'player' && time < Math.max(endedAt, latePressAt) + LATE_PRESS_MS;
    if (isLate) latePressAt = time;
    return isLate;
  }

  function keepFromPage(event: KeyboardEvent, key: string, stopPropagation: () => void): void {
    if (key !== 'Escape') return event.preventDefault();
    if (!getSettings().captureEscape) return;
    event.preventDefault();
    stopPropagation();
  }

  function keyDown(event: KeyboardEvent, stopPropagation: () => void): void {
    const key = keyOf(event);
    // macOS sends no keyup for keys released under Cmd.
    if (event.metaKey) releaseAll();
    if (event.defaultPrevented || event.metaKey || event.altKey || isComposing(event) || key === 'Tab')
      return;
    const { keyListeners, claims, sharedKeys, leftGame } = store.getState();
    const isShortcut = event.ctrlKey && key !== 'Control';
    if (keyListeners.length) return keyListeners.forEach((hear) => isShortcut || hear(key, event));
    if (belongsToWidget(event, key, root)) return;

    const bound = controlFor(event.code, key);
    // There is no game of the player's to pause while a bot plays, so an add-on may have those keys.
    const control = bound === 'pause' && store.getState().session.driver === 'bot' ? undefined : bound;
    const move = control && isMove(control) ? control : undefined;
    // Under a Ctrl that is itself bound, moves still act. All else under Ctrl is the browser's.
    if (isShortcut && !(move && controlFor(...CONTROL_KEYS))) return;

    const id = idOf(event);
    const time = eventTime(event, root);
    const claim =
      control || sharedKeys
        ? undefined
        : claims.find(({ keys }) => keys.includes(event.code) || keys.includes(key));
    const goBack = leftGame && key === GO_BACK_KEY ? actions.goBack : undefined;
    const command = control ? commandFor(control, key, id, time) : (claim?.onPress ?? goBack);
    const earlier = down.get(id);
    if ((control || claim) && root.contains(event.target as Node)) boundInFocusedGame.add(event);
    if (command || earlier?.taken || (move && isLatePress(time))) keepFromPage(event, key, stopPropagation);
    if (event.repeat || earlier?.taken) return;
    if (command || move) down.set(id, { move, taken: !!command });
    command?.();
  }

  function release(id: string, time?: number): void {
    const move = down.get(id)?.move;
    down.delete(id);
    if (move) actions.release(move, id, time);
  }

  function keyUp(event: KeyboardEvent): void {
    // Windows sends one keyup for both Shift keys.
    const ids =
      event.key === 'Shift' && !event.shiftKey ? ['ShiftLeft', 'ShiftRight', 'Shift'] : [idOf(event)];
    for (const id of ids) release(id, eventTime(event, root));
  }

  function keyDownOnPage(event: KeyboardEvent): void {
    if (boundInFocusedGame.has(event) || event.composedPath().includes(root)) return;
    keyDown(event, () => event.stopPropagation());
  }

  const releaseAll = (): void => down.forEach((_, id) => release(id));

  return {
    keyDown,
    unbind: cleanUpAll(
      releaseAll,
      // A key that is already down when a countdown begins starts its repeat delay too.
      store.slow.subscribe((now, before) => {
        if (!now.session.countdown || (before.session.countdown && now.log === before.log)) return;
        for (const [id, { move }] of down) if (move) actions.press(move, id);
      }),
      // In the capture phase of the window, where no host handler can swallow a keyup.
      listen(
        windowOf(root),
        {
          keyup: keyUp,
          blur(event) {
            if (!root.contains(event.relatedTarget as Node | null)) releaseAll();
          },
          contextmenu: releaseAll,
          visibilitychange: releaseAll,
        },
        { capture: true },
      ),
      wholePage ? listen(root.ownerDocument, { keydown: keyDownOnPage }) : () => {},
    ),
  };
}
