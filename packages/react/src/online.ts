'use client';

export { OnlineVersus, type OnlineVersusProps } from './features/online/OnlineVersus.tsx';
export type { OnlineMatchResult } from './features/online/screen/use-result.ts';
export { OnlineRoom, type OnlineRoomProps } from './features/online/OnlineRoom.tsx';
export type { RoundOverResult } from './features/online/room/use-round-over.ts';
