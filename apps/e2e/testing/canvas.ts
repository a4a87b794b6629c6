import type { Locator } from '@playwright/test';

export type Rgba = [red: number, green: number, blue: number, alpha: number];

/** The pixels of a canvas and of those that lie over it on a board, at points given as fractions of its size. */
export function pixelsAt(canvas: Locator, points: [x: number, y: number][]): Promise<Rgba[]> {
  return canvas.evaluate((source: HTMLCanvasElement, points) => {
    // Reading from a copy leaves the game's own context as it is, and spares Chromium's read-back warning.
    const { width, height } = source;
    const copy = Object.assign(document.createElement('canvas'), { width, height });
    const context = copy.getContext('2d', { willReadFrequently: true })!;
    const ratio = width / parseFloat(getComputedStyle(source).width);
    for (const canvas of source.closest('.kostky-board')?.querySelectorAll('canvas') ?? [source]) {
      const { transform, opacity } = canvas.parentElement!.style;
      const { e: x, f: y } = new DOMMatrix(transform);
      if (opacity !== '0') context.drawImage(canvas, Math.round(x * ratio), Math.round(y * ratio));
    }
    return points.map(([x, y]) => [...context.getImageData(x * width, y * height, 1, 1).data] as Rgba);
  }, points);
}

/** The colour in the middle of each of the board's cells, as 20 rows of 10. */
export async function cellColours(board: Locator): Promise<Rgba[][]> {
  const centres = Array.from({ length: 200 }, (_, i): [number, number] => [
    ((i % 10) + 0.5) / 10,
    (Math.floor(i / 10) + 0.5) / 20,
  ]);
  const pixels = await pixelsAt(board, centres);
  return Array.from({ length: 20 }, (_, y) => pixels.slice(y * 10, y * 10 + 10));
}

/** The board as 20 lines: `#` where a cell has a piece's strong colour, `.` where it is empty or the ghost. */
export async function paintedBoard(board: Locator): Promise<string[]> {
  const isPiece = ([r, g, b, alpha]: Rgba) => alpha > 200 && Math.max(r, g, b) - Math.min(r, g, b) > 80;
  return (await cellColours(board)).map((row) => row.map((pixel) => (isPiece(pixel) ? '#' : '.')).join(''));
}
