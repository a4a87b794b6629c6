import * as v from 'valibot';
import { createApi, type Api } from './api.ts';
import { openArchive, type Archive } from './archive.ts';
import { openOutbox, type Outbox } from './outbox.ts';
import { openSeeds, type Seeds } from './seeds.ts';
import { openStoredValues } from './stored-values.ts';

/** The account on a site that has no users. */
export const BROWSER = 'browser';
/** The account of a visitor who is signed out, or whom the server has yet to name. */
export const GUEST = 'guest';

interface Profile {
  version: 1;
  secret: string;
  name?: string | undefined;
}

/** All that the browser keeps for one account on one server. Accounts share nothing. */
export interface Player {
  account: string;
  api: Api;
  seeds: Seeds;
  outbox: Outbox;
  archive: Archive;
  getName: () => string | undefined;
  setName: (name: string | undefined) => void;
  /** Hears when another tab changes the name; returns the undo. */
  watchName: (listener: () => void) => () => void;
}

const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

export function openPlayer(view: Window, server: string, account: string, now: () => number): Player {
  const scope = account === BROWSER ? server : `${server} ${account}`;
  const secret = v.pipe(v.string(), v.regex(/^[!-~]{32,128}$/));
  const schema = v.object({ version: v.literal(1), secret, name: v.optional(v.string()) });
  const stored = openStoredValues<Profile>(view, scope, 'player', schema);

  function getProfile(): Profile {
    if (!stored.get('me')) stored.set('me', { version: 1, secret: newSecret() });
    return stored.get('me')!;
  }

  return {
    account,
    api: createApi(server, account, () => getProfile().secret),
    seeds: openSeeds(view, scope, now),
    outbox: openOutbox(view, scope),
    archive: openArchive(scope),
    getName: () => stored.get('me')?.name,
    setName: (name) => stored.set('me', { ...getProfile(), name }),
    watchName: stored.watch,
  };
}
