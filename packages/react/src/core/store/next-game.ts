import type { GameOptions, GameState } from '@kostky/rules';
import { createGameLeniently } from '@kostky/rules/internal';
import { reportMistake } from '../dom/errors.ts';

/** Where a game's options come from; each source overrides those before it. */
export interface OptionSources {
  base?: GameOptions;
  props?: GameOptions;
  addon?: GameOptions;
}

export const randomSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** A ready game. `fallbackSeed` serves if no source has a seed. */
export function gameFrom({ base, props, addon }: OptionSources, fallbackSeed: number): GameState {
  const { seed = fallbackSeed, ...options } = { ...base, ...props, ...addon };
  return createGameLeniently({ ...options, seed }, reportMistake);
}
