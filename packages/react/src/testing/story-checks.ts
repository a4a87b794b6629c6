import { expect, waitFor } from 'storybook/test';

// Generous, so that a busy machine fails nothing; a check that holds returns at once.
const PATIENCE = { timeout: 20_000 };

/** A play function for the tests alone. For a reader it would take the focus, and fail once a control is changed. */
export const underTest = <Play>(play: Play): Play | undefined =>
  import.meta.env.MODE === 'test' ? play : undefined;

/** Waits until `check` stops throwing. */
export const eventually = <Value>(check: () => Value | Promise<Value>): Promise<Value> =>
  waitFor(check, PATIENCE);

export const expectStatus = (page: HTMLElement, status: string): Promise<void> =>
  eventually(() => expect(page.querySelector('.kostky')).toHaveAttribute('data-status', status));

/** Waits until the figure with this `data-stat` reads `text`. */
export const expectFigure = (page: HTMLElement, stat: string, text: string | RegExp): Promise<void> =>
  eventually(() =>
    expect(page.querySelector(`[data-stat="${stat}"]`)).toHaveTextContent(
      typeof text === 'string' ? new RegExp(`^${text}$`) : text,
    ),
  );

/** The red, green and blue that the board's canvases, one over another, have in the middle of a cell. */
export function cellColour(page: HTMLElement, x: number, y: number): [number, number, number] {
  const board = page.querySelector('.kostky-board')!;
  const canvases = [...board.querySelectorAll('canvas')];
  const field = board.getBoundingClientRect();
  const side = field.width / 10;
  const pixel = new OffscreenCanvas(1, 1).getContext('2d')!;
  pixel.translate(-field.left - (x + 0.5) * side, -field.top - (y + 0.5) * side);
  for (const canvas of canvases.filter((it) => it.width && it.checkVisibility({ opacityProperty: true }))) {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    pixel.drawImage(canvas, left, top, width, height);
  }
  const [red, green, blue] = pixel.getImageData(0, 0, 1, 1).data;
  return [red!, green!, blue!];
}

export async function expectLightBoard(page: HTMLElement): Promise<void> {
  const { backgroundColor } = getComputedStyle(page.querySelector('.kostky-board')!);
  await expect(Math.min(...backgroundColor.match(/\d+/g)!.map(Number))).toBeGreaterThan(230);
}
