import { useEffect, type RefObject } from 'react';
import { useTetrisAddon, useTetrisPreferences } from '../../../core.ts';
import { normalizeKey } from '../../../core/dom/key-names.ts';
import { listen } from '../../../core/dom/listen.ts';
import { gameWindow } from '../../../shared/game/page.ts';

/** Moves that follow the end of a game, or one another, this closely were still meant for the game. */
const LATE_MOVE_MS = 500;
const HAS_OWN_KEYS = 'input,textarea,select,[contenteditable],.kostky-dialog';

function isTyping(event: KeyboardEvent): boolean {
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  // An accent or an input method begins with a key that has no character.
  return !isShortcut && /^(\S|Dead|Process)$/u.test(event.key);
}

/**
 * Sends the first letter that the player types to `field`, and not to the game, where R would restart it. The
 * field takes no focus before that: Space may still be pressed, Enter must start a game, and a phone would
 * cover the result with its keyboard.
 */
export function useTypeToFocus(field: RefObject<HTMLElement | null>, isOn: boolean): void {
  const addon = useTetrisAddon();
  const { start, pause, restart, ...moves } = useTetrisPreferences().preferences.keys;
  const moveKeys = JSON.stringify(Object.values(moves).flat());

  useEffect(() => {
    if (!isOn) return;
    const keys: string[] = JSON.parse(moveKeys);
    const focus = (): void => field.current?.focus();
    let lastMoveAt = performance.now();

    function isLateMove({ key, code }: KeyboardEvent): boolean {
      const isMove = [code, normalizeKey(key)].some((name) => keys.includes(name));
      if (!isMove || performance.now() - lastMoveAt > LATE_MOVE_MS) return false;
      lastMoveAt = performance.now();
      return true;
    }

    function handleKey(event: KeyboardEvent): void {
      const path = event.composedPath();
      if (!event.key || (path[0] as Partial<Element>).closest?.(HAS_OWN_KEYS)) return;
      if (isLateMove(event) || event.repeat || !isTyping(event)) return;
      if (path.includes(addon.getRoot()!)) {
        event.stopPropagation();
        focus();
      } else {
        // A key from elsewhere is taken only if the game would hear it, as with `keyScope="document"`.
        setTimeout(addon.suspendKeys(focus));
      }
    }

    return listen(gameWindow(addon), { keydown: handleKey }, { capture: true });
  }, [addon, field, isOn, moveKeys]);
}
