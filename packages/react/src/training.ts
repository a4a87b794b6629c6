'use client';

export { Undo, type UndoProps } from './training/undo/Undo.tsx';
export { Finesse, type FinesseProps } from './training/finesse/Finesse.tsx';
export { Race, type RaceProps } from './training/race/Race.tsx';
export { BoardEditor, type BoardEditorProps } from './training/editor/BoardEditor.tsx';
export { Fumen, type FumenProps } from './training/diagram/Fumen.tsx';
export {
  PerfectClearDrill,
  type PerfectClearDrillProps,
} from './training/perfect-clear/PerfectClearDrill.tsx';
export { Puzzle, type PuzzleProps } from './training/puzzle/Puzzle.tsx';
export type { PuzzleData } from './training/trainer/position.ts';
