import { HEIGHT, WIDTH } from '@kostky/rules/internal';

/** The space round a board, in cells. */
const MARGIN = 0.6;
/** In CSS pixels. */
const LEAST_LABEL = 16;
/** Smaller boards get no names, which would not fit. */
const LEAST_NAMED_CELL = 3.5;

/** Where the boards of a wall lie, in device pixels. */
export interface WallLayout {
  cell: number;
  /** The height of the name under each board. */
  label: number;
  at: (index: number) => { x: number; y: number };
}

interface Area {
  width: number;
  height: number;
  /** Device pixels to a CSS pixel. */
  ratio: number;
}

/** The grid in which `count` boards are largest. Boards go in groups of `together`, which no row parts. */
export function layOutWall(count: number, together: number, { width, height, ratio }: Area): WallLayout {
  const groupGap = together > 1 ? 2.4 : 0;
  const groupWidth = together * (WIDTH + 2 * MARGIN) + groupGap;
  const groups = Math.max(1, Math.ceil(count / together));

  function fit(leastLabel: number): { columns: number; cell: number; label: number } {
    const choices = Array.from({ length: groups }, (_, index) => {
      const columns = index + 1;
      const rowHeight = height / Math.ceil(groups / columns);
      const label = leastLabel && Math.max(leastLabel, Math.min(rowHeight * 0.13, height * 0.06));
      return {
        columns,
        label,
        cell: Math.min(width / columns / groupWidth, (rowHeight - label) / (HEIGHT + 2 * MARGIN)),
      };
    });
    return choices.reduce((best, choice) => (choice.cell > best.cell ? choice : best));
  }

  const named = fit(LEAST_LABEL * ratio);
  const { columns, label, ...best } = named.cell >= LEAST_NAMED_CELL * ratio ? named : fit(0);
  const cell = Math.max(1, Math.floor(best.cell));
  const rows = Math.ceil(groups / columns);
  // What rounding has left over goes between the boards.
  const stepX = Math.min(width / columns, (groupWidth + 3) * cell);
  const stepY = Math.min(height / rows, (HEIGHT + 3) * cell + label);

  return {
    cell,
    label,
    at(index) {
      const group = Math.floor(index / together);
      const inGroup = (index % together) * (WIDTH + 2 * MARGIN) - (groupWidth - groupGap) / 2 + MARGIN;
      return {
        x: Math.round(width / 2 + ((group % columns) + 0.5 - columns / 2) * stepX + inGroup * cell),
        y: Math.round(
          height / 2 + (Math.floor(group / columns) + 0.5 - rows / 2) * stepY - (HEIGHT * cell + label) / 2,
        ),
      };
    },
  };
}
