type MaybeToken = string | null | undefined;

/** The JWT that your site has signed for its user, or a function that gives it. With none, the visitor is a guest. */
export type Token = MaybeToken | (() => MaybeToken | Promise<MaybeToken>);

/** Remembers the site's token, so that a function which fetches it does not run for every request. */
export interface TokenCache {
  /** Rejects if the site's function does. */
  get: () => Promise<MaybeToken>;
  /** The next `get` asks the site again. */
  clear: () => void;
  /** Until the next `clear`, there is no token. */
  drop: () => void;
}

export function createTokenCache(getToken: () => Token): TokenCache {
  let cached: Promise<MaybeToken> | undefined;

  async function ask(): Promise<MaybeToken> {
    const token = getToken();
    return (typeof token === 'function' ? await token() : token)?.trim();
  }

  return {
    get: () =>
      (cached ??= ask().catch((error) => {
        cached = undefined;
        console.error('kostky: the function given as "token" failed.', error);
        throw error;
      })),
    clear: () => void (cached = undefined),
    drop: () => void (cached = Promise.resolve(undefined)),
  };
}
