import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { resolveConfig } from '../config.ts';
import { createLogger } from '../log.ts';
import { networkUrls } from '../pages/network.ts';
import { findDataFolder, rememberDataFolder } from './data-folder.ts';
import { readConfig } from './read-config.ts';
import { MOVE_VERB, openExisting, VERBS } from './verbs.ts';
import { welcomeText } from './welcome.ts';

const HELP = `kostky-server [--port 8787] [--host 127.0.0.1] [--title text] [--logo file] [--accent e4572e]
              [--public-url https://example.org] [--static folder]
    Runs the server with its own pages, or with the site in --static.
    With --host 0.0.0.0, phones on the same network can play.
kostky-server owner-link [https://example.org] [--port 8787]
    Prints a link to the owner's page, and ends the link before it.
kostky-server list [board] [--period day|week|all] [--date 2027-03-01] [--limit 10]
    Shows a board's ranking, or the latest entries of all boards.
kostky-server hide <id> [--player]
kostky-server unhide <id> [--player]
    Hides an entry or brings it back; with --player, all of its player's entries, future ones too.
kostky-server ban <id>
kostky-server unban <id>
    Bans an entry's player from boards and rooms, or lifts that ban.
kostky-server export [board]
    Writes every entry as CSV; with --limit, --period or --date, the ranking that list shows.
kostky-server move-to-postgres
    Copies all data from SQLite into the empty database at DATABASE_URL. Stop the server first.

Each takes [--data ./kostky-data] [--config file], and reads DATABASE_URL, REDIS_URL, PORT,
OWNER_TOKEN and TOKEN_SECRET.`;

/** How long a log that nobody reads may delay the exit. */
const EXIT_TIMEOUT_MS = 1000;

const text = { type: 'string' } as const;
const flag = { type: 'boolean' } as const;
const OPTIONS = {
  ...{ port: text, host: text, data: text, static: text, config: text },
  ...{ title: text, logo: text, accent: text, 'public-url': text },
  ...{ period: text, date: text, limit: text, player: flag },
  help: { ...flag, short: 'h' },
} as const;

export async function runCommand(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const { values: flags, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  if (flags.help) return console.log(HELP);
  const given = await readConfig(flags, env);
  const configFile = flags.config && resolve(flags.config);
  const [name, subject, ...rest] = positionals;
  const usesSqlite = !given.databaseUrl || name === MOVE_VERB;
  const foundData = configFile && given.data === undefined && usesSqlite && findDataFolder(configFile);
  const config = foundData ? { ...given, data: foundData } : given;

  if (name === undefined) {
    // The other commands need not wait for all that it loads.
    const { startServer } = await import('../server.ts');
    const server = await startServer(config);
    async function stop(): Promise<void> {
      await server.close();
      setTimeout(() => process.exit(), EXIT_TIMEOUT_MS).unref();
    }
    // Not `once`: under npm, Ctrl+C arrives twice, and the second would cut the shutdown short.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void stop());
    if (foundData) rememberDataFolder(configFile, foundData, createLogger(config.logLevel ?? 'info'));
    // Anywhere else the output is a log, with JSON on every line.
    if (process.stdout.isTTY) {
      const { url } = server;
      console.log(welcomeText({ url, networkUrls: networkUrls(url), publicUrl: config.publicUrl, flags }));
    }
    return;
  }

  const command = VERBS.get(name);
  if (!command || rest.length > 0)
    throw new Error(`kostky: "${positionals.join(' ')}" is no command.\n\n${HELP}`);
  const settings = resolveConfig(config);
  const database = await openExisting(usesSqlite ? { ...settings, databaseUrl: undefined } : settings);
  await command({ settings, database, subject, flags }).finally(() => database.close());
}
