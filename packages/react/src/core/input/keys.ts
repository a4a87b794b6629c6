import type { Move, Rules } from '@kostky/rules';

/** Anything that a key can be bound to. */
export type Control = Move | 'pause' | 'restart' | 'start';

/** Key names as in `KeyboardEvent.key`. Letters match in either case, and `'Space'` stands for `' '`. */
export type KeyBindings = Record<Control, readonly string[]>;

/** Where keys are heard: while focus is in the game, anywhere on the page, or nowhere. */
export type KeyScope = 'focus' | 'document' | 'none';

export const DEFAULT_KEYS: KeyBindings = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  softDrop: ['ArrowDown'],
  rotateCw: ['ArrowUp', 'x'],
  rotateCcw: ['z', 'y'],
  rotate180: ['a'],
  hardDrop: ['Space'],
  hold: ['c', 'Shift'],
  pause: ['p', 'Escape'],
  restart: ['r'],
  start: ['Enter'],
};

export function normalizeKey(key: string): string {
  return key === ' ' ? 'Space' : key.length === 1 ? key.toLowerCase() : key;
}

/** The letter printed on the key, or the one in its place on a US keyboard where the layout is not Latin. */
export function keyOf({ key = '', code = '' }: KeyboardEvent): string {
  return normalizeKey(code.startsWith('Key') && !/^[ -~\p{sc=Latin}]$/u.test(key) ? code.slice(3) : key);
}

/** Replaces bindings control by control. A key given to one control leaves the control that had it. */
export function mergeKeys(base: KeyBindings, changes: Partial<KeyBindings> = {}): KeyBindings {
  const taken = Object.values(changes).flat().map(normalizeKey);
  const merged = { ...base };
  for (const control of Object.keys(base) as Control[]) {
    merged[control] =
      changes[control]?.map(normalizeKey) ?? base[control].filter((key) => !taken.includes(key));
  }
  return merged;
}

export function hasControl(rules: Rules, control: Control): boolean {
  if (control === 'hold') return rules.hold;
  return rules.turns === 'all' || (control !== 'rotateCcw' && control !== 'rotate180');
}

/** The controls that these rules have, in the order in which they are listed. */
export function controlsOf(rules: Rules): Control[] {
  return (Object.keys(DEFAULT_KEYS) as Control[]).filter((control) => hasControl(rules, control));
}
