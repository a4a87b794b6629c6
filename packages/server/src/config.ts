import { DEFAULT_NAME_LIMITS } from '@kostky/protocol';
import { createGame, type GameOptions } from '@kostky/rules';
import * as v from 'valibot';
import type { EntryItem, MatchItem } from './feed/items.ts';
import { LOG_LEVELS } from './log.ts';
import { isDay } from './storage/periods.ts';

/** One ranking, and the games that it takes. */
export interface BoardConfig {
  /** Up to 40 lower-case letters, digits, `-` and `_`. */
  name: string;
  /** What the server's own pages call it: up to 80 characters of plain text. Default: made from `name`. */
  title?: string;
  /** What every game on it must have. The server gives the seed. */
  options?: Omit<GameOptions, 'seed'>;
  /** One seed for all on each UTC day. Default: `false`. */
  daily?: boolean;
  /** Shows a new name only once the owner has let it through. The entry ranks meanwhile. Default: `false`. */
  approveNames?: boolean;
  /** A time with its zone, such as `2027-03-01 18:00 +01:00`. */
  opensAt?: string;
  closesAt?: string;
}

/** What `identify` gives: the id of the signed-in user, perhaps with their name, or nothing for a guest. */
export type SiteUser = string | { id: string; name?: string | null } | null | undefined;

/** What the leaderboard refuses. */
export interface Limits {
  /** Default: 2,100,000. */
  bodyBytes?: number;
  /** Default: 24. */
  nameCharacters?: number;
  /** Default: 256. */
  nameBytes?: number;
  /** For one player. Default: 600. */
  playerRequestsPerMinute?: number;
  /** For one address. Default: 6000. */
  requestsPerMinute?: number;
  /** For one player. Default: 30. */
  entriesPerMinute?: number;
  /** Default: 10. */
  piecesPerSecond?: number;
  /** The share of a core above which the process is busy and refuses new work. With 100 it never is. Default: 75. */
  cpuPercent?: number;
}

/** What `createLeaderboard` takes. */
export interface LeaderboardConfig {
  /** The folder of the SQLite database. Default: `./kostky-data`. */
  data?: string;
  /** Keeps the entries in PostgreSQL instead. */
  databaseUrl?: string;
  /** Shares rate limits and rooms between processes. */
  redisUrl?: string;
  /** Default: `classic`, `sprint`, `ultra` and `daily`. */
  boards?: BoardConfig[];
  /** The other sites whose pages may call, such as `https://example.org`. Default: any, but none with `identify`. */
  origins?: string[];
  /** How many proxies in front add to `X-Forwarded-For`. Default: 1 for a loopback socket, otherwise 0. */
  proxies?: number;
  limits?: Limits;
  /** Tells who is signed in. With it, a browser's secret is only a guest. */
  identify?: (request: Request) => SiteUser | Promise<SiteUser>;
  /** The key with which your site signs its users' tokens (JWT, HS256). At least 32 characters, used for nothing else. */
  tokenSecret?: string;
  /** Opens the routes under `/api/owner/`. At least 32 characters. */
  ownerToken?: string;
  /** Hears each new entry, once it is on disk. Nothing waits for it, and its errors are logged. */
  onEntry?: (entry: EntryItem) => unknown;
  /** Hears each finished match, in the same way. */
  onMatch?: (match: MatchItem) => unknown;
  /** Default: `info`. */
  logLevel?: 'debug' | 'info' | 'warn' | 'error' | 'silent';
}

/** The rules and limits of the rooms. */
export interface OnlineConfig {
  /** The rounds that win a match, from 1 to 10. Default: 2. */
  firstTo?: number;
  /** In one process. A busy process refuses new rooms sooner. Default: 1000. */
  maxRooms?: number;
  /** In one room. Default: 20. */
  maxWatchers?: number;
  /** In all the rooms of one process. A busy process refuses new bots sooner. Default: 200. */
  maxBots?: number;
  /** Open rooms that one address has made, in one process. Default: 200. */
  roomsPerAddress?: number;
  /** Invitations and quick matches for one address, in one process. Default: 300. */
  roomsPerMinute?: number;
}

/** The look of the pages that the server has when there is no `static`. */
export interface PagesConfig {
  /** Up to 80 characters of plain text. Default: `Kostky`. */
  title?: string;
  /** A PNG, JPEG, GIF, WebP, AVIF or SVG file of up to 2 MB. */
  logo?: string;
  /** A hex colour. Default: `#ffc857`. */
  accent?: string;
}

/** What `startServer` takes, and what a configuration file holds. */
export interface ServerConfig extends LeaderboardConfig {
  /** Default: 8787. With 0, any free one. */
  port?: number;
  /** Default: `127.0.0.1`. */
  host?: string;
  /** A folder of files to serve beside the routes, in place of the server's own pages. */
  static?: string;
  /** With `false` the server has no pages but the owner's. */
  pages?: PagesConfig | false;
  /** The address of the server's own pages in QR codes and invitations. Default: the page's, or for `localhost` the machine's on its network. */
  publicUrl?: string;
  /** With `false` there are no rooms. */
  online?: OnlineConfig | false;
  /** With Redis, where pages reach this very process, such as `https://example.org/node-2`. Several processes behind a proxy need it. */
  roomsUrl?: string;
}

const DEFAULT_BOARDS: BoardConfig[] = [
  { name: 'classic', options: { rules: 'classic', mode: 'endless' } },
  { name: 'sprint', options: { rules: 'modern', mode: 'sprint' } },
  { name: 'ultra', options: { rules: 'modern', mode: 'ultra' } },
  { name: 'daily', options: { rules: 'modern', mode: 'ultra' }, daily: true },
];

export const whole = (min: number, max = 1e9): v.GenericSchema<number> => {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
};

const text = (pattern: RegExp, example: string): v.GenericSchema<string> =>
  v.pipe(v.string(`must be ${example}`), v.trim(), v.regex(pattern, `must be ${example}`));

const callback = <Name extends keyof ServerConfig>(): v.GenericSchema<NonNullable<ServerConfig[Name]>> =>
  v.custom((given) => typeof given === 'function', 'must be a function');

export const fields = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> =>
  v.strictObject(entries, ({ expected }) => {
    if (expected === 'never') return `is unknown; there are ${Object.keys(entries).join(', ')}`;
    return expected === 'Object' ? 'must be an object' : 'is missing';
  });

/** ISO 8601, also with spaces, with `UTC` or `GMT`, and with an offset such as `+1` or `+0100`. */
const TIME =
  /^(\d{4}-\d\d-\d\d)(?:T|,?\s+)(\d\d?)(:[\d:.]+)\s*(?:Z|UTC|GMT|(?:UTC|GMT)?([-+−–])(\d\d?)(?::?(\d\d))?)$/i;

function toIsoTime(typed: string): string {
  const [, day, hour = '', rest, sign = '+', zoneHours = '', zoneMinutes = '00'] = TIME.exec(typed)!;
  return `${day}T${hour.padStart(2, '0')}${rest}${sign === '+' ? '+' : '-'}${zoneHours.padStart(2, '0')}:${zoneMinutes}`;
}

export const time = v.pipe(
  text(TIME, 'a time with its zone, such as 2027-03-01 18:00 +01:00'),
  v.transform(toIsoTime),
  // Date.parse would take 30 February for a day in March.
  v.check((iso) => isDay(iso.slice(0, 10)), 'is no day'),
  v.transform(Date.parse),
  v.finite('is no time of day'),
);

const gameOptions = v.pipe(
  v.custom<GameOptions>((options) => options === Object(options), 'must be an object'),
  v.check(({ seed }) => seed === undefined, 'cannot have a seed, since the server gives them'),
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      createGame(dataset.value as GameOptions);
    } catch (error) {
      addIssue({ message: `are impossible: ${(error as Error).message.replace(/^kostky: |\.$/g, '')}` });
    }
  }),
);

const MAX_TITLE_LENGTH = 80;

const title = v.pipe(
  v.string('must be a text'),
  v.transform((typed) => typed.normalize().replace(/\s+/g, ' ').trim()),
  v.nonEmpty('is empty'),
  v.maxGraphemes(MAX_TITLE_LENGTH, `may have ${MAX_TITLE_LENGTH} characters`),
  v.regex(/^\P{Cc}*$/u, 'cannot have control characters'),
);

export const boardSchema = v.pipe(
  fields({
    name: text(/^[a-z\d][a-z\d_-]{0,39}$/, 'up to 40 lower-case letters, digits, "-" and "_"'),
    title: v.optional(title),
    options: v.optional(gameOptions, {}),
    daily: v.optional(v.boolean('must be true or false'), false),
    approveNames: v.optional(v.boolean('must be true or false'), false),
    opensAt: v.optional(time),
    closesAt: v.optional(time),
  }),
  v.check(({ opensAt = -Infinity, closesAt = Infinity }) => opensAt < closesAt, 'closes before it opens'),
);

const origin = v.pipe(
  text(/^https?:\/\/[^/*]+\/?$/i, 'an origin, such as https://example.org'),
  v.url('must be an origin, such as https://example.org'),
  v.transform((url) => new URL(url).origin),
);

const online = fields({
  firstTo: v.optional(whole(1, 10), 2),
  maxRooms: v.optional(whole(1), 1000),
  maxWatchers: v.optional(whole(0, 1000), 20),
  maxBots: v.optional(whole(0), 200),
  roomsPerAddress: v.optional(whole(1), 200),
  roomsPerMinute: v.optional(whole(1), 300),
});

/** The `#` is optional, since a shell takes it for the start of a comment. */
const color = v.pipe(
  text(/^#?([\da-f]{3}){1,2}$/i, 'a hex colour, such as e4572e or "#e4572e"'),
  v.transform((typed) => typed.replace('#', '').toLowerCase()),
  v.transform((digits) => `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`),
);

const pages = fields({
  title: v.optional(title, 'Kostky'),
  logo: v.optional(text(/^(?!https?:)./i, 'a file on this machine, such as logo.png')),
  accent: v.optional(color, '#ffc857'),
});

const PUBLIC_URL = 'an address such as http://192.168.1.20:8787 or https://example.org/games';

const publicUrl = v.pipe(
  text(/^https?:\/\/[^\s?#@]+$/i, PUBLIC_URL),
  v.url(`must be ${PUBLIC_URL}`),
  v.transform((url) => new URL(url).href.replace(/\/+$/, '')),
);

const schema = fields({
  port: v.optional(whole(0, 65_535), 8787),
  host: v.optional(text(/^\S+$/, 'an address or a name'), '127.0.0.1'),
  static: v.optional(text(/./, 'a folder')),
  pages: v.optional(
    v.lazy((given) => (given === false ? v.literal(false) : pages)),
    {},
  ),
  publicUrl: v.optional(publicUrl),
  data: v.optional(text(/./, 'a folder'), './kostky-data'),
  databaseUrl: v.optional(text(/^postgres(ql)?:\/\//, 'a URL that begins with postgres://')),
  redisUrl: v.optional(text(/^rediss?:\/\//, 'a URL that begins with redis://')),
  boards: v.optional(
    v.pipe(
      v.array(boardSchema, 'must be a list'),
      v.check((all) => new Set(all.map(({ name }) => name)).size === all.length, 'has a name twice'),
    ),
    DEFAULT_BOARDS,
  ),
  roomsUrl: v.optional(text(/^https?:\/\/[^\s?#]+$/i, 'a URL such as https://example.org/node-2')),
  online: v.optional(
    v.lazy((given) => (given === false ? v.literal(false) : online)),
    {},
  ),
  origins: v.optional(v.array(origin, 'must be a list')),
  proxies: v.optional(whole(0, 10)),
  limits: v.optional(
    fields({
      bodyBytes: v.optional(whole(1), 2_100_000),
      nameCharacters: v.optional(whole(1), DEFAULT_NAME_LIMITS.nameCharacters),
      nameBytes: v.optional(whole(1), DEFAULT_NAME_LIMITS.nameBytes),
      playerRequestsPerMinute: v.optional(whole(1), 600),
      requestsPerMinute: v.optional(whole(1), 6000),
      entriesPerMinute: v.optional(whole(1), 30),
      piecesPerSecond: v.optional(whole(1), 10),
      cpuPercent: v.optional(whole(1, 100), 75),
    }),
    {},
  ),
  identify: v.optional(callback<'identify'>()),
  tokenSecret: v.optional(text(/^.{32,}$/s, 'a text of at least 32 characters')),
  ownerToken: v.optional(text(/^[!-~]{32,}$/, 'at least 32 ASCII characters, with no spaces')),
  onEntry: v.optional(callback<'onEntry'>()),
  onMatch: v.optional(callback<'onMatch'>()),
  logLevel: v.optional(v.picklist(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`), 'info'),
});

/** A configuration that was checked, with its defaults filled in. */
export type Settings = v.InferOutput<typeof schema>;
export type PagesSettings = v.InferOutput<typeof pages>;
export type Board = Settings['boards'][number];

export function resolveConfig(config: ServerConfig): Settings {
  const result = v.safeParse(schema, config, { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    throw new Error(`kostky: "${v.getDotPath(issue) ?? 'config'}" ${issue.message}.`);
  }
  const { tokenSecret, ownerToken } = result.output;
  if (tokenSecret && tokenSecret === ownerToken)
    throw new Error('kostky: "tokenSecret" must differ from "ownerToken".');
  return result.output;
}
