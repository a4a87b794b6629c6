import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ServerConfig } from '../config.ts';

const PAGE_FLAGS = ['title', 'logo', 'accent'] as const;

export type Flags = Partial<
  Record<'port' | 'host' | 'data' | 'static' | 'config' | 'public-url' | (typeof PAGE_FLAGS)[number], string>
>;

async function readConfigFile(file: string): Promise<ServerConfig> {
  if (/\.[cm]?js$/.test(file)) return (await import(pathToFileURL(file).href)).default;
  const bytes = await readFile(file);
  // Windows PowerShell writes UTF-16. A decoder drops the byte order mark, at which JSON.parse would stop.
  const encoding = { 0xff: 'utf-16le', 0xfe: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  return JSON.parse(new TextDecoder(encoding).decode(bytes));
}

/** The folders and the logo that a file names are counted from that file. */
async function fromFile(file: string): Promise<ServerConfig> {
  const config = await readConfigFile(file).catch((error: Error) => {
    throw new Error(`kostky: the config file ${file} cannot be read: ${error.message}`);
  });
  if (config !== Object(config) || Array.isArray(config)) {
    throw new Error(
      `kostky: the config file ${file} must hold an object, in a module as its default export.`,
    );
  }
  const folders = (['data', 'static'] as const).flatMap((name) =>
    typeof config[name] === 'string' ? [[name, resolve(dirname(file), config[name])]] : [],
  );
  const { pages } = config;
  // An address is left for the check of the config, which says that it must be a file.
  const hasLogo = pages && typeof pages.logo === 'string' && !/^\s*(https?:|$)/i.test(pages.logo);
  return {
    ...config,
    ...Object.fromEntries(folders),
    ...(hasLogo && { pages: { ...pages, logo: resolve(dirname(file), pages.logo!.trim()) } }),
  };
}

/** Flags outrank the environment, and that outranks the file. */
export async function readConfig(flags: Flags, untrimmed: NodeJS.ProcessEnv): Promise<ServerConfig> {
  // In a file from Windows, a variable with no value holds the end of its line.
  const env = Object.fromEntries(Object.entries(untrimmed).map(([name, value]) => [name, value?.trim()]));
  const port = flags.port?.trim() ?? (env.PORT || undefined);
  const inFile = flags.config === undefined ? {} : await fromFile(resolve(flags.config));
  const look = PAGE_FLAGS.filter((name) => flags[name] !== undefined).map((name) => [name, flags[name]]);
  const given: ServerConfig = {
    port: port === undefined ? undefined : Number(port || NaN),
    host: flags.host,
    data: flags.data,
    static: flags.static,
    pages: look.length > 0 ? { ...inFile.pages, ...Object.fromEntries(look) } : undefined,
    publicUrl: flags['public-url'],
    databaseUrl: env.DATABASE_URL || undefined,
    redisUrl: env.REDIS_URL || undefined,
    tokenSecret: env.TOKEN_SECRET || undefined,
    ownerToken: env.OWNER_TOKEN || undefined,
    roomsUrl: env.ROOMS_URL || undefined,
  };
  return {
    ...inFile,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
}
