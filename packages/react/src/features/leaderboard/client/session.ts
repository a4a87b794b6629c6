import { openSession, type Session as AnySession } from '../../../shared/player/session.ts';
import type { Token } from '../../../shared/player/token.ts';
import { claimBrowserData } from './claim.ts';
import { openPlayerData, type Player, type PlayerData } from './player.ts';

export type Session = AnySession<Player>;

/** The shared session, with each player's seeds and games. */
export const openBoardSession = (view: Window, server: string, getToken: () => Token): Session =>
  openSession<PlayerData>(view, server, {
    getToken,
    openData: (profile, now) => openPlayerData(view, profile, now),
    claim: claimBrowserData,
  });
