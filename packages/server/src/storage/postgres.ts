import { createConnection } from 'node:net';
import type { Duplex } from 'node:stream';
import { Kysely, PostgresDialect, sql } from 'kysely';
import { Pool, TypeOverrides, types, type Client, type PoolClient } from 'pg';
import type { Logger } from '../log.ts';
import type { Database, OpenOptions } from './database.ts';
import { isUpToDate, migrate } from './migrations/migrate.ts';
import type { Sql, Tables } from './tables.ts';

const CONNECT_TIMEOUT_MS = 5000;
/** For a query or a transaction. A connection that takes longer counts as frozen. */
const QUERY_TIMEOUT_MS = 10_000;
const MIGRATION_TIMEOUT_MS = 3_600_000;
const CLOSE_TIMEOUT_MS = 1000;

/** Changes wait behind a read that waits for an earlier change, so that read gives up soon. */
const BETWEEN_CHANGES_TIMEOUT_MS = 2000;

/** Every change shares this lock. Its two keys keep it apart from the locks with one. */
const CHANGES_LOCK = sql`hashtext('kostky'), hashtext(current_schema())`;
/** Frees a transaction's locks if PostgreSQL never hears that the connection was dropped. */
const IDLE_TIMEOUT = sql`set_config('idle_in_transaction_session_timeout', ${`${QUERY_TIMEOUT_MS}`}, true)`;

const ESCAPE_PASSWORD = 'In a password, write # as %23, / as %2F and ? as %3F';
const UNTRUSTED_CERTIFICATE = /SELF_SIGNED_CERT|UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)/;

const socketOf = (client: PoolClient): Duplex => (client as unknown as Client).connection.stream;

/** The length and the code of the protocol's CancelRequest. */
const CANCEL_REQUEST = [16, 80_877_102];

/**
 * PostgreSQL does not notice a closed connection while its query runs or waits, so those would pile up until it takes no
 * more. pg has no public way to cancel a query, and PgBouncer refuses `statement_timeout` as a setting of a connection.
 */
function cancelQuery(client: PoolClient): void {
  const { host, port, processID, secretKey } = client as unknown as Client &
    Record<'processID' | 'secretKey', number>;
  const request = Buffer.alloc(16);
  [...CANCEL_REQUEST, processID, secretKey].forEach((value, index) => request.writeInt32BE(value, 4 * index));
  const socket = createConnection(
    host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port },
  );
  socket.setTimeout(CONNECT_TIMEOUT_MS, () => socket.destroy());
  socket
    .on('error', () => {})
    .unref()
    .resume()
    .write(request);
}

/** The pool's own `query_timeout` fails the query, but puts the frozen connection back. */
function connect(
  connectionString: string,
  timeoutMs: number,
  log: Logger,
  onQuery?: OpenOptions['onQuery'],
): Pick<Database, 'db' | 'close'> {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const pool = new Pool({
    connectionString,
    types: parsers,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  });
  const timeouts = new Map<PoolClient, NodeJS.Timeout>();
  function drop(client: PoolClient): void {
    socketOf(client).destroy(new Error('PostgreSQL did not answer in time'));
    cancelQuery(client);
  }

  // An error with no listener ends the process. One on a busy connection also fails its query.
  pool.on('error', ({ message }) => log.warn({ cause: message }, 'lost a database connection'));
  pool.on('connect', (client) => {
    client.on('error', () => {});
    // A frozen server never closes its side.
    socketOf(client).once('finish', () => socketOf(client).destroy());
  });
  pool.on('acquire', (client) => timeouts.set(client, setTimeout(drop, timeoutMs, client)));
  pool.on('release', (_error, client) => {
    clearTimeout(timeouts.get(client));
    timeouts.delete(client);
  });

  const db = new Kysely<Tables>({
    dialect: new PostgresDialect({ pool }),
    log: ({ queryDurationMillis }) => onQuery?.(queryDurationMillis),
  });
  async function close(): Promise<void> {
    const timer = setInterval(() => [...timeouts.keys()].forEach(drop), CLOSE_TIMEOUT_MS);
    await db.destroy().finally(() => clearInterval(timer));
  }
  return { db, close };
}

async function checkEncoding(db: Sql): Promise<void> {
  const { rows } = await sql<{ name: string }>`select current_setting('server_encoding') as name`.execute(db);
  const { name } = rows[0]!;
  // SQL_ASCII stores any bytes as they come.
  if (name === 'UTF8' || name === 'SQL_ASCII') return;
  throw new Error(
    `its encoding ${name} cannot hold every name. Make one with "createdb --encoding=UTF8 --template=template0", and move any entries there with pg_dump`,
  );
}

function explain({ message, code = '' }: NodeJS.ErrnoException): string {
  if (code === 'ERR_INVALID_URL') return `the URL is not valid. ${ESCAPE_PASSWORD}`;
  if (UNTRUSTED_CERTIFICATE.test(code)) {
    return `its certificate is not trusted (${message}). Add sslrootcert=<file of the certificate or its authority> to the URL. To encrypt without checking who answers, use sslmode=no-verify`;
  }
  return message || code;
}

export async function openPostgres(
  url: string,
  log: Logger,
  { verify, patient, onQuery }: OpenOptions,
): Promise<Database> {
  const { db, close } = connect(url, patient ? MIGRATION_TIMEOUT_MS : QUERY_TIMEOUT_MS, log, onQuery);
  try {
    // What stands before the # could pass for a host and a port.
    if (/#.*@|[?&]password=[^&]*#/.test(url)) throw new Error(`a # cuts the URL short. ${ESCAPE_PASSWORD}`);
    if (verify) await checkEncoding(db);
    if (!(await isUpToDate(db))) {
      const migrator = connect(url, MIGRATION_TIMEOUT_MS, log);
      await migrate(migrator.db, 'postgres').finally(migrator.close);
    }
  } catch (cause) {
    await close().catch(() => {});
    throw new Error(`kostky: the database at DATABASE_URL cannot be opened: ${explain(cause as Error)}.`, {
      cause,
    });
  }

  // At a stricter default level, a transaction would not see what was committed while it waited for its locks.
  const transactions = db.transaction().setIsolationLevel('read committed');

  return {
    db,
    change: (key, work) =>
      transactions.execute(async (transaction) => {
        // All changes take their keys in one order, so that they cannot deadlock.
        const locks = [key]
          .flat()
          .sort()
          .map((name) => sql`pg_advisory_xact_lock(hashtext(${name}))`);
        await sql`select ${IDLE_TIMEOUT}, pg_advisory_xact_lock_shared(${CHANGES_LOCK}), ${sql.join(locks)}`.execute(
          transaction,
        );
        return work(transaction);
      }),
    betweenChanges: (read) =>
      transactions.execute(async (transaction) => {
        await sql`select ${IDLE_TIMEOUT}, set_config('lock_timeout', ${`${BETWEEN_CHANGES_TIMEOUT_MS}`}, true)`.execute(
          transaction,
        );
        await sql`select pg_advisory_xact_lock(${CHANGES_LOCK})`.execute(transaction);
        return read(transaction);
      }),
    // PostgreSQL's own vacuum does that.
    eraseDeleted: async () => {},
    fatalError: () => undefined,
    close,
  };
}
