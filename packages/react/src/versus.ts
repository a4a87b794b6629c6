'use client';

export { Versus, type VersusProps } from './versus/play/Versus.tsx';
export type { MatchResult } from '@kostky/runtime';
export { MatchViewer, type MatchViewerProps } from './versus/viewer/MatchViewer.tsx';
