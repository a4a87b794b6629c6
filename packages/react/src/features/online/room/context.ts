import type { RoomView } from '@kostky/protocol';
import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { useTetrisMessages, type Translator } from '../../../core.ts';
import type { RoomClient, RoomClientState } from '../client/room-client.ts';
import type { RoomAccess } from '../use-room-access.ts';
import { ROOM_WORDS } from './words.ts';

export interface RoomProps {
  access: RoomAccess;
  inviteUrl: string | undefined;
  viewerUrl: string | undefined;
}

export const RoomContext = /* @__PURE__ */ createContext<RoomProps>(null!);

export const useClient = (): RoomClient => useContext(RoomContext).access.client;

export const useRoom = <Value>(select: (state: RoomClientState) => Value): Value =>
  useStore(useClient().store, select);

/** The view of the room. Its parts are unmounted only after the room has gone, so they keep the last one till then. */
export const ViewContext = /* @__PURE__ */ createContext<RoomView>(null!);

export const useView = (): RoomView => useContext(ViewContext);

export type RoomWords = Translator<keyof typeof ROOM_WORDS.en>;

export const useRoomWords = (): RoomWords => useTetrisMessages(ROOM_WORDS);

export const useIsHost = (): boolean => useRoom(({ seat, view }) => seat !== null && seat === view?.host);

/** Names a seat. One with no name has its number. */
export function useNames(): (seat: number, name?: string) => string {
  const { t } = useRoomWords();
  const { seats } = useView();
  return (seat, name = seats[seat]?.name) => name || t('room.player', { number: seat + 1 });
}

export const seatsIn = (list: Readonly<Record<number, unknown>>): number[] => Object.keys(list).map(Number);

/** Teams count only in a battle. */
export const hasTeams = ({ setup }: RoomView): boolean => setup.format === 'battle' && setup.teams > 0;

export const TEAMS = ['room.team0', 'room.team1', 'room.team2', 'room.team3'] as const;
