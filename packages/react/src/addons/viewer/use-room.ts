import { useLayoutEffect, useState } from 'react';
import type { TetrisAddon } from '../../core.ts';
import { windowOf } from '../page.ts';

/** From this width the controls stand beside the board. */
const WIDE_PX = 560;
/** Below this height the figures share one row, to leave room for the previews. */
const TALL_PX = 460;

export type Room = 'narrow' | 'low' | 'ample';

/** How much room the viewer has. */
export function useRoom(addon: TetrisAddon): Room {
  const [room, setRoom] = useState<Room>('ample');
  useLayoutEffect(() => {
    const root = addon.getRoot()!;
    const measure = (): void =>
      setRoom(root.clientWidth < WIDE_PX ? 'narrow' : root.clientHeight < TALL_PX ? 'low' : 'ample');
    measure();
    const { ResizeObserver } = windowOf(addon);
    if (!ResizeObserver) return;
    const observer = new ResizeObserver(measure);
    observer.observe(root);
    return () => observer.disconnect();
  }, [addon]);
  return room;
}
