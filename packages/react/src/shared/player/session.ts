// One player for boards and rooms. A feature opens a session, waits for `refresh`, and calls the server through
// `getPlayer().call`. `useSession` does the opening for a component.
import { DEFAULT_NAME_LIMITS, type NameLimits } from '@kostky/protocol';
import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { dateSchema } from '../storage/formats.ts';
import { BROWSER, GUEST, openProfile, type Profile } from './profile.ts';
import type { Answer } from './request.ts';
import { openStoredValues } from './stored-values.ts';
import { createTokenCache, type Token } from './token.ts';

interface StoredSession {
  version: 1;
  /** The server's time minus the device's. */
  clockOffsetMs: number;
  account: string;
}

/** What the server said of the player. */
interface Details {
  /** The site gave the name, so the player cannot change it. */
  nameFromSite: boolean;
  /** For `parseName`, to refuse a name at its field. */
  nameLimits: NameLimits;
  banned: boolean;
  hasResults: boolean;
}

interface Me extends Details {
  account: string;
  now: string;
  name: string;
}

export interface SessionState<Player> extends Details {
  /** Another object once another user has signed in, or this browser has become another device's player. */
  player: Player;
  name: string | undefined;
}

/** What only the server knows: who plays, under what name, and what time it is. */
export interface Session<Player extends Profile = Profile> {
  store: Pick<StoreApi<SessionState<Player>>, 'getState' | 'getInitialState' | 'subscribe'>;
  getPlayer: () => Player;
  /** Whom the server named last, on this visit or an earlier one. */
  getLastPlayer: () => Player;
  /** The server's time. */
  now: () => number;
  /** Asks the site for its token and the server for the player, and says whether it answered. */
  refresh: () => Promise<boolean>;
  /** Stores a name at once. The server hears of it now or with a later `refresh`, if it knows the player. */
  rename: (name: string | undefined) => Promise<void>;
  /** Reads the stored profile again, after it was changed in this page. */
  reload: () => void;
  close: () => void;
}

export interface SessionOptions<Data> {
  /** Gives the `token` prop as it is now. */
  getToken?: () => Token;
  /** Opens what a feature keeps for each player. */
  openData?: (profile: Profile, now: () => number) => Data;
  /** Runs when the server names a signed-in user, before the session turns to them, until it gives `true`. */
  claim?: (browser: Profile & Data, user: Profile & Data) => Promise<boolean>;
}

const NO_DETAILS: Details = {
  nameFromSite: false,
  nameLimits: DEFAULT_NAME_LIMITS,
  banned: false,
  hasResults: false,
};

const meSchema = (): v.GenericSchema<Me> =>
  v.object({
    account: v.string(),
    now: dateSchema(),
    name: v.string(),
    nameFromSite: v.boolean(),
    nameLimits: v.object({ nameCharacters: v.number(), nameBytes: v.number() }),
    banned: v.boolean(),
    hasResults: v.boolean(),
  });

export const isUser = ({ account }: Profile): boolean => account !== BROWSER && account !== GUEST;

/** Tells the server a name that it has not heard yet. */
export async function sendName(player: Profile): Promise<void> {
  const name = player.getName();
  if (!name || name === player.getServerName()) return;
  const answer = await player.call(v.object({ name: v.string() }), 'POST', 'players/me', { name });
  if (player.getName() !== name) return;
  if (answer.ok) player.adoptName(answer.value.name);
  else if (answer.reason === 'badName') player.setName(player.getServerName());
}

/** `server` is a whole address that ends in a slash, as `resolveAddress` gives it. */
export function openSession<Data extends object = object>(
  view: Window,
  server: string,
  { getToken = () => undefined, openData, claim }: SessionOptions<Data> = {},
): Session<Profile & Data> {
  type Player = Profile & Data;
  const schema = v.object({ version: v.literal(1), clockOffsetMs: v.number(), account: v.string() });
  const stored = openStoredValues<StoredSession>(view, server, 'session', schema);
  let last: StoredSession = stored.get('last') ?? { version: 1, clockOffsetMs: 0, account: BROWSER };
  const now = (): number => Date.now() + last.clockOffsetMs;
  const tokens = createTokenCache(getToken);
  /** Where storage is blocked, these objects hold the only copy. */
  const opened = new Map<string, { profile: Profile; secretScope: string; player: Player }>();
  const claimed = new Set<string>();
  let lastRequest = Promise.resolve(true);
  let nextRequest: Promise<boolean> | undefined;

  function playerOf(account: string): Player {
    const known = opened.get(account);
    const profile = known?.profile ?? openProfile(view, server, account, tokens);
    const secretScope = profile.getSecretScope();
    if (known?.secretScope === secretScope) return known.player;
    const player = { ...profile, ...openData?.(profile, now) } as Player;
    opened.set(account, { profile, secretScope, player });
    return player;
  }

  // Another user may have signed in since the last visit.
  const first = playerOf(last.account === BROWSER && !getToken() ? BROWSER : GUEST);
  const store = createStore<SessionState<Player>>(() => ({
    ...NO_DETAILS,
    player: first,
    name: first.getName(),
  }));
  const getPlayer = (): Player => store.getState().player;
  const reload = (): void => show(playerOf(getPlayer().account));
  let stopWatching = first.watch(reload);
  let isClosed = false;

  function show(player: Player, details?: Details): void {
    if (player !== getPlayer() && !isClosed) {
      stopWatching();
      stopWatching = player.watch(reload);
    }
    store.setState({ ...details, player, name: player.getName() });
  }

  async function askWhoPlays(player: Player): Promise<Answer<Me>> {
    const ask = (): Promise<Answer<Me>> => player.call(meSchema(), 'GET', 'players/me');
    const answer = await ask();
    if (answer.ok) return answer;
    if (answer.reason === 'badToken')
      console.error(
        `kostky: the server refuses the "token". Sign it by HS256 with the server's "tokenSecret", and give it "sub" and "exp".`,
      );
    if (answer.reason !== 'expiredToken') return answer;
    // The site has no newer token, so its user counts as signed out.
    tokens.drop();
    return ask();
  }

  async function ask(): Promise<boolean> {
    tokens.clear();
    const asker = playerOf(getPlayer().account);
    const knownName = asker.getServerName();
    let answer = await askWhoPlays(asker);
    if (!answer.ok) return false;
    let player = playerOf(answer.value.account);
    if (player !== asker && !isUser(player)) {
      // That answer was for another account's secret.
      answer = await askWhoPlays(player);
      if (!answer.ok) return false;
      player = playerOf(answer.value.account);
    }
    const { account, now: time, name, ...details } = answer.value;
    last = { version: 1, clockOffsetMs: Date.parse(time) - Date.now(), account };
    stored.set('last', last);
    if (isUser(player) && !claimed.has(account) && (await claim?.(playerOf(BROWSER), player)))
      claimed.add(account);

    const isOutdated = player === asker && player.getServerName() !== knownName;
    if (name && !isOutdated) {
      const isUnchanged = [undefined, name, player.getServerName()].includes(player.getName());
      if (isUnchanged || details.nameFromSite) player.adoptName(name);
      else await sendName(player);
    }
    show(player, details);
    return true;
  }

  /** Callers share a request only until it has left, since the user may change after that. */
  function refresh(): Promise<boolean> {
    const askNext = (): Promise<boolean> => ((nextRequest = undefined), ask());
    return (nextRequest ??= lastRequest = lastRequest.then(askNext, askNext));
  }

  return {
    store,
    now,
    getPlayer,
    getLastPlayer: () => playerOf(last.account),
    refresh,
    reload,
    async rename(name) {
      const player = getPlayer();
      const hadName = !!player.getName();
      player.setName(name);
      reload();
      // A first name reaches the server with the first entry or seat.
      if (!hadName) return;
      await sendName(player);
      reload();
    },
    close() {
      isClosed = true;
      stopWatching();
    },
  };
}
