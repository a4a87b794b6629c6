'use client';

export * from './core.ts';
export { findReplay } from './addons/viewer/find-replay.ts';
export { ReplayViewer, type ReplayViewerProps } from './addons/viewer/ReplayViewer.tsx';
