import { gameOptions, type Move } from '@kostky/rules';
import type { GameStore } from '../store/game-store.ts';
import type { Undo } from '../store/types.ts';
import { listen, undoAll, windowOf } from '../store/undo.ts';
import { AFTERMATH_MS } from './aftermath.ts';
import { eventTime } from './event-time.ts';
import { controlsOf, keyOf, type KeyBindings } from './keys.ts';

const KEEPS_EVERY_KEY = 'input,textarea,select,audio,video,dialog,[contenteditable],[role]';
const KEEPS_SPACE_AND_ENTER = 'a,button,summary';

export interface Keyboard {
  /** For keys pressed inside the root. React delivers those, so that the host's own handler runs first. */
  keyDown: (event: KeyboardEvent) => void;
  unbind: Undo;
}

export function bindKeyboard(
  root: HTMLElement,
  store: GameStore,
  wholePage: boolean,
  getKeys: () => KeyBindings,
): Keyboard {
  const { runner } = store;
  /** Our own record of the keys that are down, since `event.repeat` can be wrong. */
  const down = new Map<string, Move | null>();
  let hammeredAt = -Infinity;

  // Windows sends one keyup for both Shift keys.
  const idOf = (event: KeyboardEvent): string => (event.key !== 'Shift' && event.code) || keyOf(event);

  function belongsToHost(event: KeyboardEvent, key: string): boolean {
    const activates = key === 'Space' || key === 'Enter';
    const target = event.composedPath()[0] as Partial<Element>;
    const owner = target.closest?.(
      activates ? `${KEEPS_EVERY_KEY},${KEEPS_SPACE_AND_ENTER}` : KEEPS_EVERY_KEY,
    );
    // A widget that holds the whole game, such as its dialog, does not count.
    return !!owner && !owner.contains(root);
  }

  function keyDown(event: KeyboardEvent): void {
    const key = keyOf(event);
    // Safari marks the key that ends a composition only by its code.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || composing) return;
    if (key === 'Tab') return;
    if (store.keyTakers.size) return store.keyTakers.forEach((take) => take(key, event));
    if (belongsToHost(event, key)) return;

    const id = idOf(event);
    const time = eventTime(event, root);
    const fresh = !down.has(id) && !event.repeat;
    const control = controlsOf(gameOptions(runner.game).rules).find((name) => getKeys()[name].includes(key));
    const live = store.isLive();
    let move: Move | null = null;
    let act: (() => void) | undefined;

    if (!control) {
      const { claims } = store.view.getState();
      act = claims.find((claim) => claim.keys.includes(key))?.onPress;
    } else if (control === 'pause') {
      if (live) act = () => store.drive('player', { type: 'pause' }, time);
      else if (runner.game.status === 'paused' && runner.session.driver === 'player' && key !== 'Escape') {
        act = store.controls.resume;
      }
    } else if (control === 'restart' || control === 'start') {
      if (control === 'restart' || !live) act = store.controls[control];
    } else if (live) {
      move = control;
      act = () => store.hold(true, control, id, time);
    } else if (
      time < Math.max(runner.endedAt, hammeredAt) + AFTERMATH_MS &&
      runner.session.driver === 'player'
    ) {
      // Still hammering after the end: the page must not scroll the result away.
      hammeredAt = time;
      event.preventDefault();
    }

    if ((act || down.has(id)) && key !== 'Escape') event.preventDefault();
    if (act && fresh) {
      down.set(id, move);
      act();
    }
  }

  function release(id: string, time?: number): void {
    const move = down.get(id);
    down.delete(id);
    if (move) store.hold(false, move, id, time);
  }

  const releaseAll = (): void => down.forEach((_, id) => release(id));

  const page = root.ownerDocument;
  const unbind = undoAll(
    releaseAll,
    // In the capture phase of the window, where no host handler can swallow a keyup.
    listen(
      windowOf(root),
      {
        // macOS sends no keyup for keys released under Cmd.
        keydown: (event) => event.metaKey && releaseAll(),
        keyup: (event) => release(idOf(event), eventTime(event, root)),
        blur(event) {
          if (!root.contains(event.relatedTarget as Node | null)) releaseAll();
        },
        contextmenu: releaseAll,
        visibilitychange: releaseAll,
      },
      true,
    ),
    listen(page, {
      keydown(event) {
        // Keys pressed in a game, this one or another, are that game's.
        const inGame = (): boolean =>
          event.composedPath().some((node) => (node as Element).matches?.('.kostky'));
        if (wholePage && !inGame()) keyDown(event);
      },
    }),
  );
  return { keyDown, unbind };
}
