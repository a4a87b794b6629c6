import { ancestorsOf } from '../dom/ancestors.ts';

const KEEPS_EVERY_KEY = 'input,textarea,select,audio,video,dialog,[contenteditable],[role]:not(.kostky)';
const KEEPS_SPACE_AND_ENTER = 'a,button,summary';

/** Whether a key was pressed in a field, button or other widget that has its own use for it. */
export function belongsToWidget(event: KeyboardEvent, key: string, root: HTMLElement): boolean {
  const activates = key === 'Space' || key === 'Enter';
  const target = event.composedPath()[0] as Partial<Element>;
  const owner = target.closest?.(activates ? `${KEEPS_EVERY_KEY},${KEEPS_SPACE_AND_ENTER}` : KEEPS_EVERY_KEY);
  // A widget that contains the whole game, such as its dialog, does not count.
  return !!owner && !ancestorsOf(root).includes(owner);
}

/** Safari marks the key that ends a composition only by its code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;

/** Keys that the focused game has a binding for, which no other game on the page may hear as well. */
export const boundInFocusedGame = new WeakSet<KeyboardEvent>();
