import type { Move, Rules } from '@kostky/rules';
import { mustBe } from '../dom/errors.ts';
import { isKeyName, normalizeKey, withoutCodePrefix } from '../dom/key-names.ts';

/** Anything that a key can be bound to. */
export type Control = Move | 'pause' | 'restart' | 'start';

/** Names as in `KeyboardEvent.key` or `.code`. Letters match in either case, and `'Space'` stands for `' '`. */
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

/** Returns to a game that was left. The settings never bind it, so it is free in every game. */
export const GO_BACK_KEY = 'Backspace';

/** Replaces bindings control by control. A key given to one control leaves the control that had it. */
export function mergeKeys(base: KeyBindings, changes: Partial<KeyBindings> = {}): KeyBindings {
  const taken = Object.values(changes).flat().map(withoutCodePrefix);
  const merged = { ...base };
  for (const control of Object.keys(base) as Control[]) {
    merged[control] =
      changes[control]?.map(normalizeKey) ??
      base[control].filter((key) => !taken.includes(withoutCodePrefix(key)));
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

/** Logs a name that would never fire. It never throws, since no list holds every key of every device. */
export function reportUnknownKeys(where: string, names: readonly string[]): void {
  const allowed =
    'a character, or a KeyboardEvent key or code such as "ArrowLeft" or "ShiftLeft" (except Tab, Alt and Meta)';
  for (const name of names) if (!isKeyName(name)) console.error(mustBe(`a key in ${where}`, allowed, name));
}

export const isMove = (control: Control): control is Move =>
  control !== 'pause' && control !== 'restart' && control !== 'start';
