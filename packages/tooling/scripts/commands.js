// @ts-check
// This file runs before anything is installed, so it imports only from Node.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** @type {(...path: string[]) => any} */
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

const NO_TELEMETRY = {
  DO_NOT_TRACK: '1',
  NEXT_TELEMETRY_DISABLED: '1',
  STORYBOOK_DISABLE_TELEMETRY: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
  TURBO_TELEMETRY_DISABLED: '1',
};

/**
 * @typedef {string[]} Command the program, then its arguments
 * @typedef {{ cwd?: string, env?: Record<string, string | undefined>, capture?: boolean }} RunOptions
 */

/** @type {(...args: string[]) => Command} */
export const node = (...args) => [process.execPath, ...args];

/** @type {(...args: string[]) => Command} */
export const pnpm = (...args) => ['npx', '--yes', readJson(ROOT, 'package.json').packageManager, ...args];

/**
 * npx fetches the pinned pnpm and puts it on the PATH, where turbo looks for it.
 * @type {(...args: string[]) => Command}
 */
export const turbo = (...args) => pnpm('exec', 'turbo', ...args);

/**
 * An installed package's program, started through Node so that it needs no shell on any system.
 * @param {string} name the package
 * @param {string[]} args
 * @param {string} [project] the folder whose node_modules holds the package
 * @returns {Command}
 */
export function tool(name, args, project = ROOT) {
  const folder = join(project, 'node_modules', name);
  const { bin } = readJson(folder, 'package.json');
  return node(join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]), ...args);
}

/**
 * @param {Command} command
 * @param {RunOptions} [options]
 * @returns {import('node:child_process').ChildProcess}
 */
export function start([program = '', ...args], { cwd = ROOT, env, capture } = {}) {
  /** @type {import('node:child_process').SpawnOptions} */
  const options = {
    cwd,
    env: { ...process.env, ...NO_TELEMETRY, ...env },
    stdio: capture ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  };
  // On Windows npm and npx are batch files, which only a shell can start.
  const child =
    process.platform === 'win32' && /^np[mx]$/.test(program)
      ? spawn([program, ...args.map((arg) => `"${arg}"`)].join(' '), { ...options, shell: true })
      : spawn(program, args, options);

  const stopWithUs = () => {
    child.kill();
    setImmediate(() => process.exit(143));
  };
  process.once('SIGTERM', stopWithUs);
  return child.once('close', () => process.off('SIGTERM', stopWithUs));
}

/**
 * @param {Command} command
 * @param {RunOptions} [options]
 * @returns {Promise<{ ok: boolean, stdout: string, output: string }>} `output` has the errors too
 */
export function attempt(command, options) {
  return new Promise((resolve) => {
    let stdout = '';
    let output = '';
    const child = start(command, options);
    child.stdout?.on('data', (text) => (stdout += text));
    for (const stream of [child.stdout, child.stderr]) {
      stream?.setEncoding('utf8').on('data', (text) => (output += text));
    }
    child.on('error', (error) => (output += `${command[0]} did not start: ${error.message}`));
    child.on('close', (code) => resolve({ ok: code === 0, stdout, output }));
  });
}

/**
 * Like `attempt`, but a failure throws.
 * @param {Command} command
 * @param {RunOptions} [options]
 * @returns {Promise<string>} its standard output, if captured
 */
export async function run(command, options) {
  const { ok, stdout, output } = await attempt(command, options);
  if (!ok) throw new Error(`This command failed: ${command.join(' ')}\n${output}`.trimEnd());
  return stdout;
}
