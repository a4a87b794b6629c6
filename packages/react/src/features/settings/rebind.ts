import type { Control, KeyBindings } from '../../core.ts';

export interface Rebinding {
  /** The new keys of each control that changes. */
  keys: Partial<KeyBindings>;
  /** The control that had the key, and what it got instead if that was its only one. */
  clash?: { control: Control; replacement: string | undefined };
}

/**
 * Puts `key` in one of a control's slots. No key is ever left on two controls.
 * A control that is not among those `shown` gives its key up with no clash and no swap.
 */
export function rebind(
  bindings: KeyBindings,
  shown: readonly Control[],
  control: Control,
  slot: number,
  key: string,
): Rebinding {
  const own = [...bindings[control]];
  const old = own[slot];
  own.splice(slot, 1, key);
  const keys = { [control]: [...new Set(own)] };

  const other = (Object.keys(bindings) as Control[]).find(
    (name) => name !== control && bindings[name].includes(key),
  );
  if (!other) return { keys };
  const left = bindings[other].filter((name) => name !== key);
  if (!shown.includes(other)) return { keys: { ...keys, [other]: left } };
  const replacement = left.length ? undefined : old;
  return {
    keys: { ...keys, [other]: replacement ? [replacement] : left },
    clash: { control: other, replacement },
  };
}
