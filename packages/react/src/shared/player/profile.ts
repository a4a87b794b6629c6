import * as v from 'valibot';
import { openLocalData } from '../storage/local-data.ts';
import { freshId } from '../storage/names.ts';
import { createCall, type Call, type HeaderMap } from './request.ts';
import { openStoredValues } from './stored-values.ts';
import type { TokenCache } from './token.ts';

/** The account on a site that has no users. */
export const BROWSER = 'browser';
/** The account of a visitor who is signed out, or whom the server has yet to name. */
export const GUEST = 'guest';

interface StoredProfile {
  version: 1;
  secret: string;
  /** Empty once it was deleted. */
  name?: string | undefined;
  /** The name that the server was last known to have. If `name` differs, the server has yet to hear of it. */
  serverName?: string | undefined;
  /** Changes when the secret is replaced by another device's. */
  secretId?: string | undefined;
}

/** What the browser keeps for one account on one server. Accounts share nothing. */
export interface Profile {
  account: string;
  /** Names the account's other stored data. */
  scope: string;
  /** Names stored data that holds only for this secret, such as seeds. */
  getSecretScope: () => string;
  /** Calls the server as this player. The server changes nothing if another user is signed in by now. */
  call: Call;
  /** The same credential, for a request that is made by other means. It rejects if the site's `token` function does. */
  getHeaders: () => Promise<HeaderMap>;
  getName: () => string | undefined;
  /** Only in this browser. `Session.rename` also tells the server. */
  setName: (name: string | undefined) => void;
  getServerName: () => string | undefined;
  /** Takes the name that the server has. */
  adoptName: (name: string) => void;
  /** Makes this browser the player of another device. */
  adoptSecret: (secret: string, name: string) => void;
  /** Hears when another tab changes the name or the secret; returns the undo. */
  watch: (listener: () => void) => () => void;
}

const newSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

/** The first release stored a second name, for online play. */
const readOnlineName = (view: Window): string | undefined =>
  openLocalData(view, 'kostky-online').readValue(
    'name',
    v.object({ version: v.literal(1), name: v.string() }),
  )?.name;

export function openProfile(view: Window, server: string, account: string, tokens: TokenCache): Profile {
  const scope = account === BROWSER ? server : `${server} ${account}`;
  const text = v.optional(v.string());
  const secret = v.pipe(v.string(), v.regex(/^[!-~]{32,128}$/));
  const schema = v.object({ version: v.literal(1), secret, name: text, serverName: text, secretId: text });
  const stored = openStoredValues<StoredProfile>(view, scope, 'player', schema);

  function read(): StoredProfile {
    if (!stored.get('me')) stored.set('me', { version: 1, secret: newSecret() });
    return stored.get('me')!;
  }
  const update = (changes: Partial<StoredProfile>): void => stored.set('me', { ...read(), ...changes });

  const getHeaders = async (): Promise<HeaderMap> => ({
    // A site behind a password needs `Authorization` for itself.
    'Kostky-Authorization': `Bearer ${(await tokens.get()) || read().secret}`,
    'Kostky-Account': account,
  });
  const callOnce = createCall(server, getHeaders);

  return {
    account,
    scope,
    getSecretScope: () => `${scope} ${stored.get('me')?.secretId ?? ''}`.trim(),
    getHeaders,
    async call(...request) {
      const answer = await callOnce(...request);
      if (answer.ok || answer.reason !== 'expiredToken') return answer;
      tokens.clear();
      return callOnce(...request);
    },
    getName: () => (stored.get('me')?.name ?? (account === BROWSER && readOnlineName(view))) || undefined,
    setName: (name = '') => update(name ? { name } : { name, serverName: undefined }),
    getServerName: () => stored.get('me')?.serverName,
    adoptName: (name) => update({ name, serverName: name }),
    adoptSecret: (secret, name) => update({ secret, name, serverName: name, secretId: freshId() }),
    watch: stored.watch,
  };
}
