'use client';

export { Undo, type UndoProps } from './training/undo/Undo.tsx';
