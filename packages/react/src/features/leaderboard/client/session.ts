import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { claimBrowserData } from './claim.ts';
import { BROWSER, GUEST, openPlayer, type Player } from './player.ts';
import { openStoredValues } from './stored-values.ts';

interface StoredSession {
  version: 1;
  /** The server's time minus the device's. */
  clockOffsetMs: number;
  account: string;
}

/** What only the server knows: who plays, and what time it is. */
export interface Session {
  store: StoreApi<{ player: Player }>;
  getPlayer: () => Player;
  /** Whom the server named last, on this visit or an earlier one. */
  getLastPlayer: () => Player;
  /** The server's time. */
  now: () => number;
  /** Asks the server again, and says whether it answered. */
  refresh: () => Promise<boolean>;
}

export function openSession(view: Window, server: string): Session {
  const schema = v.object({ version: v.literal(1), clockOffsetMs: v.number(), account: v.string() });
  const stored = openStoredValues<StoredSession>(view, server, 'session', schema);
  let last: StoredSession = stored.get('last') ?? { version: 1, clockOffsetMs: 0, account: BROWSER };
  const now = (): number => Date.now() + last.clockOffsetMs;
  /** Where storage is blocked, these objects hold the only copy. */
  const players = new Map<string, Player>();
  const claimed = new Set([BROWSER, GUEST]);
  let request: Promise<boolean> | undefined;

  function playerOf(account: string): Player {
    if (!players.has(account)) players.set(account, openPlayer(view, server, account, now));
    return players.get(account)!;
  }

  // Another user may have signed in since the last visit.
  const store = createStore(() => ({ player: playerOf(last.account === BROWSER ? BROWSER : GUEST) }));
  const getPlayer = (): Player => store.getState().player;

  async function ask(): Promise<boolean> {
    const answer = await getPlayer().api.me();
    if (!answer.ok) return false;
    const { account } = answer.value;
    last = { version: 1, clockOffsetMs: Date.parse(answer.value.now) - Date.now(), account };
    stored.set('last', last);

    const player = playerOf(account);
    if (!claimed.has(account) && (await claimBrowserData(playerOf(BROWSER), player))) claimed.add(account);
    if (player !== getPlayer()) store.setState({ player });
    return true;
  }

  return {
    store,
    now,
    getPlayer,
    getLastPlayer: () => playerOf(last.account),
    refresh: () => (request ??= ask().finally(() => (request = undefined))),
  };
}
