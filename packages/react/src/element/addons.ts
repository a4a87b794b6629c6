import type { ComponentType } from 'react';
import type { AddonProperties } from './types.ts';

export type AddonName = keyof AddonProperties;

interface Addon {
  load: () => Promise<ComponentType<never>>;
  /** Its own stylesheet, beside the one that all add-ons share. */
  styles?: () => Promise<{ default: string }>;
  /** The prop that a plain text in the attribute sets. */
  textProp?: string;
  defaults?: object;
  needs?: AddonName;
}

const trainingStyles: Addon['styles'] = () => import('../training.css?inline');

/** The add-ons by attribute, in the order of their buttons. Each `import()` becomes a file that loads on demand. */
export const ADDONS: Record<AddonName, Addon> = {
  records: { load: async () => (await import('../features/records/Records.tsx')).Records, needs: 'saves' },
  saves: {
    load: async () => (await import('../features/saves/Saves.tsx')).Saves,
    textProp: 'storageKey',
    defaults: { storageKey: 'kostky' },
  },
  leaderboard: {
    load: async () => (await import('../features/leaderboard/Leaderboard.tsx')).Leaderboard,
    styles: () => import('../features/leaderboard/leaderboard.css?inline'),
    textProp: 'server',
  },
  results: { load: async () => (await import('../features/results/Results.tsx')).Results },
  effects: { load: async () => (await import('../features/effects/Effects.tsx')).Effects },
  sound: { load: async () => (await import('../features/sound/Sound.tsx')).Sound },
  settings: { load: async () => (await import('../features/settings/SettingsPanel.tsx')).SettingsPanel },
  gamepad: { load: async () => (await import('../features/gamepad/GamepadInput.tsx')).GamepadInput },
  narration: { load: async () => (await import('../features/narration/Narration.tsx')).Narration },
  hint: { load: async () => (await import('../features/hint/Hint.tsx')).Hint },
  autoplay: { load: async () => (await import('../features/autoplay/Autoplay.tsx')).Autoplay },
  undo: {
    load: async () => (await import('../features/training/undo/Undo.tsx')).Undo,
    styles: trainingStyles,
  },
  finesse: {
    load: async () => (await import('../features/training/finesse/Finesse.tsx')).Finesse,
    styles: trainingStyles,
  },
  race: {
    load: async () => (await import('../features/training/race/Race.tsx')).Race,
    styles: trainingStyles,
    textProp: 'replay',
  },
  review: {
    load: async () => (await import('../features/coach/review/Review.tsx')).Review,
    styles: trainingStyles,
  },
  progress: {
    load: async () => (await import('../features/coach/progress/Progress.tsx')).Progress,
    styles: trainingStyles,
  },
};

export const ADDON_NAMES = Object.keys(ADDONS) as AddonName[];

/** The add-ons that are turned on, and those that they need. */
export function wantedAddons(properties: AddonProperties): AddonName[] {
  const isNeeded = (name: AddonName): boolean =>
    ADDON_NAMES.some((other) => properties[other] && ADDONS[other].needs === name);
  return ADDON_NAMES.filter((name) => properties[name] || isNeeded(name));
}

export function propsOfAddon(name: AddonName, properties: AddonProperties & { token?: unknown }): object {
  const { textProp, defaults } = ADDONS[name];
  const value = properties[name];
  const token = name === 'leaderboard' && { token: properties.token };
  return {
    ...defaults,
    ...token,
    ...(typeof value === 'string' ? { [textProp!]: value } : (value as object)),
  };
}
