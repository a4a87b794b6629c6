import { useEffect, useMemo, useState } from 'react';
import { flatSkin, neonSkin, pixelSkin, type Skin } from '../core.ts';
import type * as imageCode from '../core/render/image-skin.ts';
import { logMistake, NOT_LOADED, unlessMistaken } from './attributes.ts';
import type { GameProperties } from './types.ts';

const SKINS = new Map([
  ['smooth', undefined],
  ['pixel', pixelSkin],
  ['neon', neonSkin],
  ['flat', flatSkin],
]);

/** The code for pictures loads on demand, as the pictures do. Until then the pieces have their colours. */
export function useSkin(
  host: HTMLElement,
  skin: GameProperties['skin'],
  as: GameProperties['skinAs'],
): Skin | undefined {
  const [code, setCode] = useState<typeof imageCode>();
  const isPicture = typeof skin === 'string' ? /[./:]/.test(skin) : !!skin && !(skin as Skin).paint;

  useEffect(() => {
    if (!isPicture) return;
    import('../core/render/image-skin.ts').then(setCode, (error) =>
      logMistake(host, 'skin', `${NOT_LOADED} ${error}`),
    );
  }, [host, isPicture]);

  return useMemo(
    () =>
      unlessMistaken(host, 'skin', () => {
        if (isPicture) return code?.imageSkin(skin as imageCode.SkinImages, { as });
        if (typeof skin !== 'string') return (skin as Skin) || undefined;
        if (!skin || SKINS.has(skin)) return SKINS.get(skin);
        throw new Error(
          `It must be one of ${[...SKINS.keys()].join(', ')}, or a picture's address, not "${skin}".`,
        );
      }),
    [host, skin, as, isPicture, code],
  );
}
