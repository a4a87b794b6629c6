import { flatSkin, imageSkin, neonSkin, pixelSkin, type Skin } from '../core.ts';
import { createGame, type GameOptions } from '../engine.ts';
import { unlessMistaken } from './attributes.ts';
import type { GameProperties } from './types.ts';

const SKINS = new Map([
  ['smooth', undefined],
  ['pixel', pixelSkin],
  ['neon', neonSkin],
  ['flat', flatSkin],
]);

/** `<Tetris>` would throw for a bad option. Here one is left out, also if it only clashes with those before it. */
export function usableOptions(given: GameOptions): GameOptions {
  let usable: GameOptions = {};
  for (const [name, value] of Object.entries(given)) {
    const tried = { ...usable, [name]: value };
    if (value !== undefined && unlessMistaken(name as keyof GameOptions, () => createGame(tried)))
      usable = tried;
  }
  return usable;
}

export function skinFrom(skin: GameProperties['skin'], as: GameProperties['skinAs']): Skin | undefined {
  if (!skin) return undefined;
  if (typeof skin === 'object' && 'paint' in skin) return skin;
  return unlessMistaken('skin', () => {
    if (typeof skin !== 'string' || /[./:]/.test(skin)) return imageSkin(skin, { as });
    if (SKINS.has(skin)) return SKINS.get(skin);
    throw new Error(
      `It must be one of ${[...SKINS.keys()].join(', ')}, or a picture's address, not "${skin}".`,
    );
  });
}
