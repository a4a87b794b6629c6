import { ROWS } from '../../../shared/game/stack.ts';

/** An attack lands just before it is ripe. */
const FLIGHT_MS = 440;
const MOST_CELLS = 8;
const CELL_GAP_MS = 22;
const ARC_STEPS = 10;
/** How high the arc rises, as a part of the way. */
const ARC = 0.22;

interface Flight {
  /** Where the cells fly; it covers both sides. */
  sky: Element;
  board: Element;
  /** The row of the board that they leave from. */
  row: number;
  meter: Element;
  /** The rows that are on the meter already. */
  waiting: number;
  rows: number;
}

/** Sends a cell for each row of an attack in an arc to the opponent's meter. Only transform and opacity animate. */
export function flyAttack({ sky, board, row, meter, waiting, rows }: Flight): void {
  // A simulated DOM cannot animate.
  if (!sky.animate) return;
  const [area, from, to] = [sky, board, meter].map((part) => part.getBoundingClientRect()) as [
    DOMRect,
    DOMRect,
    DOMRect,
  ];
  const start = { x: from.x + from.width / 2 - area.x, y: from.y + (from.height * row) / ROWS - area.y };

  for (let index = 0; index < Math.min(rows, MOST_CELLS); index++) {
    const height = Math.min(1, (waiting + index + 0.5) / ROWS);
    const way = { x: to.x - area.x - start.x, y: to.bottom - to.height * height - area.y - start.y };
    const lift = Math.hypot(way.x, way.y) * ARC;
    const keyframes = Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const part = step / ARC_STEPS;
      const bow = 4 * part * (1 - part);
      const [x, y] = [start.x + way.x * part, start.y + way.y * part - lift * bow];
      const transform = `translate(${x}px, ${y}px) rotate(${part * 270}deg) scale(${0.6 + 0.6 * bow})`;
      return { transform, opacity: step === ARC_STEPS ? 0.4 : 1 };
    });
    const cell = sky.appendChild(sky.ownerDocument.createElement('div'));
    const flight = cell.animate(keyframes, {
      duration: FLIGHT_MS,
      delay: index * CELL_GAP_MS,
      easing: 'ease-in-out',
    });
    flight.onfinish = flight.oncancel = () => cell.remove();
  }
}
