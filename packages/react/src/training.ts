'use client';

export { Undo, type UndoProps } from './features/training/undo/Undo.tsx';
export { Finesse, type FinesseProps } from './features/training/finesse/Finesse.tsx';
export { Race, type RaceProps } from './features/training/race/Race.tsx';
export { BoardEditor, type BoardEditorProps } from './features/training/editor/BoardEditor.tsx';
export { Fumen, type FumenProps } from './features/training/diagram/Fumen.tsx';
export {
  PerfectClearDrill,
  type PerfectClearDrillProps,
} from './features/training/perfect-clear/PerfectClearDrill.tsx';
export { Puzzle, type PuzzleProps } from './features/training/puzzle/Puzzle.tsx';
export type { PuzzleData } from './features/training/trainer/position.ts';
export { Review, type ReviewProps } from './features/coach/review/Review.tsx';
export { Progress, type ProgressProps } from './features/coach/progress/Progress.tsx';
export { MistakeDrill, type MistakeDrillProps } from './features/coach/drill/MistakeDrill.tsx';
