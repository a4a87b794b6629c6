import type { Profile } from '../../../shared/player/profile.ts';
import { createApi, type Api } from './api.ts';
import { openArchive, type Archive } from './archive.ts';
import { openOutbox, type Outbox } from './outbox.ts';
import { openSeeds, type Seeds } from './seeds.ts';

/** What the leaderboard keeps for one account on one server. */
export interface PlayerData {
  api: Api;
  seeds: Seeds;
  outbox: Outbox;
  archive: Archive;
}

export type Player = Profile & PlayerData;

export const openPlayerData = (view: Window, profile: Profile, now: () => number): PlayerData => ({
  api: createApi(profile.call),
  seeds: openSeeds(view, profile.getSecretScope(), now),
  outbox: openOutbox(view, profile.scope),
  archive: openArchive(profile.scope),
});
