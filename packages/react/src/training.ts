'use client';

export { Undo, type UndoProps } from './training/undo/Undo.tsx';
export { Finesse, type FinesseProps } from './training/finesse/Finesse.tsx';
export { Race, type RaceProps } from './training/race/Race.tsx';
export { BoardEditor, type BoardEditorProps } from './training/editor/BoardEditor.tsx';
export { Fumen, type FumenProps } from './training/diagram/Fumen.tsx';
