'use client';

export { OnlineVersus, type OnlineVersusProps } from './online/OnlineVersus.tsx';
export type { OnlineMatchResult } from './online/screen/use-result.ts';
