'use client';

export { Versus, type VersusProps } from './features/versus/play/Versus.tsx';
export type { MatchResult } from '@kostky/runtime';
export { MatchViewer, type MatchViewerProps } from './features/versus/viewer/MatchViewer.tsx';
