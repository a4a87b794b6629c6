import type { Locator, Page } from '@playwright/test';

export interface Point {
  x: number;
  y: number;
}

export interface Fingers {
  down: (point: Point, id?: number) => Promise<void>;
  move: (point: Point, id?: number) => Promise<void>;
  up: (id?: number) => Promise<void>;
  /** The system takes the touch away, as for a call. */
  cancel: () => Promise<void>;
}

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export async function centreOf(target: Locator): Promise<Point> {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, several at once, which Playwright's own touchscreen cannot make. Chromium only. */
export async function fingersOn(page: Page): Promise<Fingers> {
  const session = await page.context().newCDPSession(page);
  const points = new Map<number, Point & { id: number }>();
  const send = async (
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    touchPoints = [...points.values()],
  ): Promise<void> => void (await session.send('Input.dispatchTouchEvent', { type, touchPoints }));
  const put =
    (type: 'touchStart' | 'touchMove') =>
    (point: Point, id = 0): Promise<void> => {
      points.set(id, { ...point, id });
      return send(type);
    };

  return {
    down: put('touchStart'),
    move: put('touchMove'),
    up(id = 0) {
      const lifted = points.get(id)!;
      points.delete(id);
      return send('touchEnd', [lifted]);
    },
    cancel() {
      points.clear();
      return send('touchCancel');
    },
  };
}
