import type { Handling } from '@kostky/rules';
import { DEFAULT_KEYS, mergeKeys, type KeyBindings } from './keys.ts';

/** `auto` follows the system's colour scheme. */
export type Theme = 'dark' | 'light' | 'auto';

/** A built-in skin, as a player chooses it. */
export type SkinName = 'smooth' | 'pixel' | 'neon' | 'flat';

/** How the player likes the game. */
export interface Preferences {
  keys: KeyBindings;
  handling: Handling;
  /** Show where the piece will land, if the rules have a ghost. */
  ghost: boolean;
  /** Mark each kind of piece with a pattern. */
  patterns: boolean;
  theme: Theme;
  /** Of the sound effects, from 0 to 1. */
  volume: number;
  /** From 0 to 1. Until the player sets it, the music follows `volume`. */
  musicVolume?: number;
  muted: boolean;
  /** Whether `Narration` is on, once the player has said. */
  narration?: boolean;
  /** The player's choice, which overrides the `skin` prop. */
  skin?: SkinName;
  /** How strong the flashes, trails and `Effects` are, from 0 for none to 1, the default. */
  effects?: number;
  /** Puts the pad's turns and drop under the left thumb. */
  leftHanded?: boolean;
  /** Leaves the pad out of the arena, which makes its board larger. */
  gesturesOnly?: boolean;
  /** Adds the half turn to the pad, if the rules have it. */
  padHalfTurn?: boolean;
  /** The keys of two players who share a keyboard, the left one first. */
  versusKeys?: readonly Partial<KeyBindings>[];
}

/** What differs from the defaults. `keys` and `handling` merge entry by entry. */
export interface PreferenceChanges extends Partial<Omit<Preferences, 'keys' | 'handling'>> {
  keys?: Partial<KeyBindings>;
  handling?: Partial<Handling>;
}

export const mergeHandling = (
  ofRules: Handling,
  defaults: PreferenceChanges,
  changes: PreferenceChanges,
): Handling => ({ ...ofRules, ...defaults.handling, ...changes.handling });

export function mergePreferences(
  handling: Handling,
  defaults: PreferenceChanges,
  changes: PreferenceChanges,
): Preferences {
  return {
    ghost: true,
    patterns: false,
    theme: 'dark',
    volume: 0.6,
    muted: false,
    ...defaults,
    ...changes,
    keys: mergeKeys(mergeKeys(DEFAULT_KEYS, defaults.keys), changes.keys),
    handling: mergeHandling(handling, defaults, changes),
  };
}

/** A preference that the site has changed overrides what the player chose before. */
export function dropOverridden(
  changes: PreferenceChanges,
  before: PreferenceChanges,
  now: PreferenceChanges,
): PreferenceChanges {
  const kept = { ...changes };
  for (const name of Object.keys(changes) as (keyof PreferenceChanges)[]) {
    if (JSON.stringify(before[name]) !== JSON.stringify(now[name])) delete kept[name];
  }
  return kept;
}
