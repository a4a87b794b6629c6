import { mustBe } from '../dom/errors.ts';
import type { Fill } from '../dom/palette.ts';
import { smoothSkin, type Skin } from './skins.ts';

/** The address of one picture for all the pieces, or of one for each letter, with `G` for garbage. */
export type SkinImages = string | Partial<Record<Fill, string>>;

export interface ImageSkinOptions {
  /**
   * `'logo'` centres the picture on the piece's colour; `'sprite'` stretches it over the whole cell.
   * @default 'logo'
   */
  as?: 'logo' | 'sprite';
}

/** The part of a cell that a logo may take. */
const LOGO_SHARE = 0.72;
const LETTERS = [...'IJLOSTZ'];

function createImageSkin(addresses: Record<string, string>, isSprite: boolean): Skin {
  const images = new Map<string, HTMLImageElement>();
  const loaded = new Set<string | undefined>();
  const listeners = new Set<() => void>();

  function load(address: string): void {
    const image = new Image();
    image.onload = () => {
      loaded.add(address);
      listeners.forEach((repaint) => repaint());
    };
    image.onerror = () =>
      console.warn(`kostky: the skin's image ${address} did not load; its pieces keep their colour.`);
    image.src = address;
    images.set(address, image);
  }

  return {
    subscribe(repaint) {
      for (const address of Object.values(addresses)) if (!images.has(address)) load(address);
      listeners.add(repaint);
      return () => void listeners.delete(repaint);
    },
    paint(context, cell) {
      const address = addresses[cell.type];
      const image = !cell.ghost && loaded.has(address) && images.get(address!);
      if (!image || !isSprite) smoothSkin.paint(context, cell);
      if (!image) return;
      const { width, height } = cell;
      // An SVG with no size of its own reports none in some browsers.
      const aspect = image.naturalWidth / image.naturalHeight || 1;
      const drawnWidth = isSprite ? width : width * LOGO_SHARE * Math.min(1, aspect);
      const drawnHeight = isSprite ? height : drawnWidth / aspect;
      // A small sprite is pixel art, which smoothing would smear.
      context.imageSmoothingEnabled = !isSprite || image.naturalWidth >= width;
      context.imageSmoothingQuality = 'high';
      context.drawImage(image, (width - drawnWidth) / 2, (height - drawnHeight) / 2, drawnWidth, drawnHeight);
    },
  };
}

const made = new Map<string, Skin>();

/**
 * A skin with a site's own logo or sprite on each piece. Until an image has loaded, or if it fails, the cell has its
 * colour. The same arguments give the same skin, so it can be called in a render.
 */
export function imageSkin(images: SkinImages, { as = 'logo' }: ImageSkinOptions = {}): Skin {
  const entries =
    typeof images === 'string'
      ? LETTERS.map((letter) => [letter, images])
      : Object.entries(images ?? { images });
  if (!entries.every(([letter, address]) => /^[IJLOSTZG]$/.test(letter!) && typeof address === 'string')) {
    throw new Error(
      mustBe(
        'the images in imageSkin()',
        "an address, or addresses by letter such as { T: '/t.png' }",
        images,
      ),
    );
  }
  if (as !== 'logo' && as !== 'sprite') throw new Error(mustBe('"as" in imageSkin()', 'logo or sprite', as));
  const key = JSON.stringify([entries, as]);
  if (!made.has(key)) made.set(key, createImageSkin(Object.fromEntries(entries), as === 'sprite'));
  return made.get(key)!;
}
