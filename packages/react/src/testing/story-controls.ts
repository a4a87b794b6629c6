import { MODE_NAMES, RULES_NAMES } from '@kostky/rules/internal';
import type { ArgTypes } from '@storybook/react-vite';
import { flatSkin, imageSkin, neonSkin, pixelSkin, type TetrisProviderProps } from '../core.ts';

const STAR = `<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24"><path fill="white" d="M12 1l3 8h8l-6.5 5.5L19 23l-7-5-7 5 2.5-8.5L1 9h8z"/></svg>`;

export const SKINS = {
  pixelSkin,
  neonSkin,
  flatSkin,
  imageSkin: imageSkin(`data:image/svg+xml,${encodeURIComponent(STAR)}`),
};

const GOALS = {
  '4 lines': { lines: 4 },
  '5000 points': { score: 5000 },
  '50 pieces': { pieces: 50 },
  '1 minute': { ms: 60_000 },
};

export const choice = (...options: string[]) => ({ control: 'inline-radio', options }) as const;

export const range = (min: number, max: number, step = 1) =>
  ({ control: { type: 'range', min, max, step } }) as const;

const oneOf = (mapping: object) => ({ control: 'select', options: Object.keys(mapping), mapping }) as const;

/** Controls for the props of `Tetris` and `TetrisProvider` whose types are too rich to guess one from. */
export const gameArgTypes = {
  rules: { control: 'inline-radio', options: RULES_NAMES },
  mode: { control: 'select', options: MODE_NAMES },
  goal: oneOf(GOALS),
  seed: { control: 'text' },
  startLevel: { control: { type: 'range', min: 1, max: 20 } },
  countdownMs: { control: { type: 'range', min: 0, max: 10_000, step: 500 } },
  locale: { control: 'inline-radio', options: ['cs', 'en'] },
  theme: { control: 'inline-radio', options: ['dark', 'light', 'auto'] },
  skin: oneOf(SKINS),
  store: { control: false },
  children: { control: false },
} satisfies Partial<ArgTypes<TetrisProviderProps>>;
