// @ts-check
// Real servers for tests and benchmarks: each on loopback, in a temporary folder, and gone with this process.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findProgram, howToGet } from './programs.js';

/**
 * @typedef {object} Process
 * @property {number} pid
 * @property {() => string} output all that it has printed
 * @property {(signal?: NodeJS.Signals) => Promise<number | null>} stop gives the exit code
 *
 * @typedef {object} Service
 * @property {string} url
 * @property {() => Promise<void>} stop it keeps its port and folder
 * @property {() => Promise<void>} start again, after `stop`
 * @property {() => Promise<void>} remove stops it for good
 */

/** @returns {Promise<number>} */
export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

/**
 * Starts a program, and waits until it has printed `ready`.
 * @param {string[]} command
 * @param {RegExp} ready
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<Process>}
 */
export function launch([program = '', ...args], ready, options) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const stopWithUs = () => child.kill('SIGINT');
  process.once('exit', stopWithUs);
  /** @type {Promise<number | null>} */
  const closed = new Promise((resolve) => child.once('close', resolve));
  void closed.then(() => process.off('exit', stopWithUs));

  let output = '';
  let waiting = true;
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
        if (!waiting || !ready.test(output)) return;
        waiting = false;
        resolve({
          pid: child.pid ?? 0,
          output: () => output,
          stop: (signal) => (child.kill(signal), closed),
        });
      });
    }
    child.once('error', reject);
    void closed.then(() => reject(new Error(`${program} ended before it was ready:\n${output}`)));
  });
}

/** @type {(url: string, folder: string, begin: () => Promise<Process>) => Promise<Service>} */
async function service(url, folder, begin) {
  let running = await begin();
  // On SIGTERM, PostgreSQL would wait for its clients to leave.
  const stop = async () => void (await running.stop('SIGINT'));
  return {
    url,
    stop,
    start: async () => void (running = await begin()),
    remove: () => stop().then(() => rmSync(folder, { recursive: true, force: true })),
  };
}

/** @type {(name: import('./programs.js').ProgramName) => string} */
function fileOf(name) {
  const file = findProgram(name);
  if (!file) throw new Error(howToGet(name));
  return file;
}

/** @returns {Promise<Service>} */
export async function startRedis() {
  const folder = mkdtempSync(join(tmpdir(), 'kostky-redis-'));
  const port = await freePort();
  const command = [fileOf('redis'), '--bind', '127.0.0.1', '--port', `${port}`, '--save', ''];
  return service(`redis://127.0.0.1:${port}`, folder, () =>
    launch(command, /Ready to accept connections/, { cwd: folder }),
  );
}

/** @returns {Promise<Service>} with the URL of the database `postgres` */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'kostky-postgres-'));
  const postgres = realpathSync(fileOf('postgres'));
  // PostgreSQL refuses to run as root.
  const nobody = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;
  if (nobody) chownSync(folder, nobody.uid, nobody.gid);
  const options = { ...nobody, cwd: folder, env: { ...process.env, LC_ALL: 'C' } };

  const cluster = ['-D', folder, '-U', 'kostky', '--auth=trust', '--encoding=UTF8', '--no-sync'];
  execFileSync(join(dirname(postgres), 'initdb'), cluster, { ...options, stdio: 'pipe' });
  const port = await freePort();
  const command = [postgres, '-D', folder, '-h', '127.0.0.1', '-p', `${port}`, '-k', ''];
  return service(`postgres://kostky@127.0.0.1:${port}/postgres`, folder, () =>
    launch(command, /ready to accept connections/, options),
  );
}

/**
 * Runs `kostky-server`, on a free port unless `args` name one. It uses only the services that `env` names.
 * @param {string} bin the command's file
 * @param {string[]} args
 * @param {Record<string, string | undefined>} [env]
 * @returns {Promise<Process & { url: string }>}
 */
export async function startServerProcess(bin, args, env) {
  const listening = /"url":"([^"]+)".*"listening"/;
  const server = await launch([process.execPath, bin, '--port', '0', ...args], listening, {
    env: { ...process.env, DATABASE_URL: '', REDIS_URL: '', ...env },
  });
  return { ...server, url: listening.exec(server.output())?.[1] ?? '' };
}
