'use client';

export { OnlineVersus, type OnlineVersusProps } from './features/online/OnlineVersus.tsx';
export type { OnlineMatchResult } from './features/online/screen/use-result.ts';
