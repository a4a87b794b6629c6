// Who sends a request. Nothing here needs the database.
import { createHash } from 'node:crypto';
import { errors, jwtVerify } from 'jose';
import type { Settings } from '../config.ts';
import { bearerOf } from '../http/credentials.ts';
import { Refusal } from '../refusal.ts';
import { fitName } from './name.ts';

export interface Identity {
  /** What their data is stored under: the hash of a secret, or `user:` and the site's id. No other player may see it. */
  id: string;
  /** The site's own id, with no prefix. */
  user?: string;
  /** The name that the site gave. The player cannot change it. */
  siteName?: string;
  /** Has only a secret, on a site that has accounts. A guest is neither ranked nor rated. */
  guest: boolean;
}

const USER_PREFIX = 'user:';
const SECRET = /^[!-~]{32,128}$/;
const JWT = /^eyJ[\w-]*\.[\w-]+\.[\w-]*$/;
/** Also a token that has padding or quotes, or white space in its JSON. It must not pass for a guest's secret. */
const LIKE_JWT = /^.{0,20}e[wy][\w+/-]{10,}=*\.e[wy][\w+/-]+=*\./;
const USER_ID = /^[^\p{Cc}\p{Cs}]{1,500}$/u;
/** How far the site's clock may be ahead. Many libraries set `nbf` to the moment of signing. */
const CLOCK_TOLERANCE_SECONDS = 60;
/** The year 5138 in seconds, and 1973 in milliseconds. */
const LATEST_EXPIRY = 1e11;

export const hasAccounts = ({ identify, tokenSecret }: Settings): boolean => Boolean(identify ?? tokenSecret);

/** The player's id for one of the site's users. */
export const playerIdOf = (user: string): string => `${USER_PREFIX}${user}`;

/** The site's own id for a player, or nothing for one who has only a secret. */
export const userOf = (player: string): string | undefined =>
  player.startsWith(USER_PREFIX) ? player.slice(USER_PREFIX.length) : undefined;

function fromSite(id: unknown, name: unknown, { limits }: Settings): Identity | undefined {
  // A larger number has lost its last digits, so it stands for several users.
  const isId = typeof id === 'string' || typeof id === 'bigint' || Number.isSafeInteger(id);
  if (!isId || !USER_ID.test(`${id}`)) return undefined;
  const siteName = typeof name === 'string' ? fitName(name, limits) : undefined;
  return { id: playerIdOf(`${id}`), user: `${id}`, siteName, guest: false };
}

async function fromToken(token: string, settings: Settings): Promise<Identity> {
  const refuse = (why: string): Refusal => new Refusal(401, 'badToken', `The token is not valid: ${why}.`);
  if (!settings.tokenSecret) throw refuse('the server has no "tokenSecret"');
  const key = Uint8Array.from(Buffer.from(settings.tokenSecret));
  const expired = (): Refusal =>
    new Refusal(401, 'expiredToken', 'The token has expired. Get a new one from the site.');
  const { payload } = await jwtVerify(token, key, {
    algorithms: ['HS256'],
    requiredClaims: ['exp'],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  }).catch((error: Error) => {
    throw error instanceof errors.JWTExpired ? expired() : refuse(error.message);
  });
  // jose's tolerance would also lengthen a token's life.
  if (payload.exp! <= Date.now() / 1000) throw expired();
  if (payload.exp! > LATEST_EXPIRY) throw refuse('"exp" must be in seconds, not milliseconds');
  const identity = fromSite(payload.sub, payload.name, settings);
  if (!identity) throw refuse('"sub" must be the user\'s id, as a string or a whole number below 2^53');
  return identity;
}

async function fromIdentify(request: Request, settings: Settings): Promise<Identity | undefined> {
  const given = await settings.identify?.(request);
  if (!given) return undefined;
  const { id, name } = typeof given === 'object' ? given : { id: given, name: undefined };
  const identity = fromSite(id, name, settings);
  if (!identity)
    throw new Error(
      'kostky: "identify" must give an id, { id, name } or nothing. An id is a string, or a whole number below 2^53.',
    );
  return identity;
}

async function identify(request: Request, settings: Settings): Promise<Identity | undefined> {
  const bearer = bearerOf(request);
  const isToken =
    bearer !== undefined && (JWT.test(bearer) || (!!settings.tokenSecret && LIKE_JWT.test(bearer)));
  // The site's `identify` may read tokens of its own.
  if (isToken && (settings.tokenSecret || !settings.identify)) return fromToken(bearer, settings);
  const user = await fromIdentify(request, settings);
  if (user || bearer === undefined || isToken) return user;

  const guest = hasAccounts(settings);
  if (SECRET.test(bearer))
    return { id: createHash('sha256').update(bearer).digest('hex').slice(0, 32), guest };
  if (settings.identify) return undefined;
  throw new Refusal(401, 'badSecret', 'The secret after "Bearer" must have 32 to 128 characters.');
}

/** The limits and the route both ask, and the site's `identify` should run only once. */
const identities = new WeakMap<Request, Promise<Identity | undefined>>();

/** Gives nothing for a caller with no credential, and throws a 401 for a bad one. */
export function identityOf(request: Request, settings: Settings): Promise<Identity | undefined> {
  if (!identities.has(request)) identities.set(request, identify(request, settings));
  return identities.get(request)!;
}

/** Throws a 401 for a caller with no credential. A guest passes. */
export async function requireIdentity(request: Request, settings: Settings): Promise<Identity> {
  const identity = await identityOf(request, settings);
  if (identity) return identity;
  throw hasAccounts(settings)
    ? signedOut()
    : new Refusal(401, 'badSecret', 'Send a secret of 32 to 128 characters as "Authorization: Bearer".');
}

export const signedOut = (): Refusal => new Refusal(401, 'signedOut', 'Sign in first.');
