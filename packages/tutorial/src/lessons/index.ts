import type { Lesson } from '../page/lesson.ts';
import { field } from './01-field.tsx';
import { grid } from './02-grid.tsx';
import { cells } from './03-cells.tsx';
import { shiftDown } from './04-shift-down.tsx';
import { shape } from './05-shape.tsx';
import { tick } from './06-tick.tsx';
import { landing } from './07-landing.tsx';
import { keys } from './08-keys.tsx';
import { sides } from './09-sides.tsx';
import { settle } from './10-settle.tsx';
import { rotate } from './11-rotate.tsx';
import { clearRows } from './12-clear-rows.tsx';
import { game } from './13-game.tsx';
import { design } from './14-design.tsx';

export const lessons: Lesson[] = [
  field,
  grid,
  cells,
  shiftDown,
  shape,
  tick,
  landing,
  keys,
  sides,
  settle,
  rotate,
  clearRows,
  game,
  design,
];
