// @ts-check
// .ci/run reads this file before anything is installed, so it imports only from Node.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { ROOT } from './commands.js';

/**
 * @typedef {object} Program
 * @property {string} title
 * @property {string} debian the package that has it
 * @property {string[]} commands its names on the PATH
 * @property {string} [variable] the environment variable that can name its file
 * @property {() => string[]} [places] where else it may be
 * @property {string[]} stages the test stages that use it
 */

/** What tests need beyond Node and npm. */
export const PROGRAMS = /** @satisfies {Record<string, Program>} */ ({
  chromium: {
    title: 'Chromium',
    // The shell opens no window for each test, which takes half the time of a short one.
    debian: 'chromium-headless-shell',
    commands: [
      'chromium-headless-shell',
      'chromium',
      'google-chrome-stable',
      'google-chrome',
      'chromium-browser',
      'chrome',
    ],
    variable: 'CHROME_PATH',
    places: chromiumPlaces,
    stages: ['browser', 'pages', 'platforms', 'hosts', 'stories', 'storybook'],
  },
  firefox: {
    // The release line that the pinned Playwright can drive.
    title: 'Firefox ESR',
    debian: 'firefox-esr',
    commands: ['firefox-esr'],
    variable: 'FIREFOX_PATH',
    stages: ['platforms'],
  },
  webkit: {
    title: "WebKitGTK's driver",
    debian: 'webkit2gtk-driver',
    commands: ['WebKitWebDriver'],
    stages: ['platforms'],
  },
  // The screen that WebKitGTK needs.
  xvfb: { title: 'Xvfb', debian: 'xvfb', commands: ['Xvfb'], stages: ['platforms'] },
  git: { title: 'Git', debian: 'git', commands: ['git'], stages: ['hosts'] },
  postgres: {
    title: 'PostgreSQL',
    debian: 'postgresql',
    commands: ['postgres'],
    variable: 'POSTGRES_PATH',
    places: postgresPlaces,
    stages: ['server', 'hosts'],
  },
  redis: {
    title: 'Redis',
    debian: 'redis-server',
    commands: ['redis-server'],
    variable: 'REDIS_PATH',
    stages: ['server'],
  },
  nginx: {
    title: 'nginx',
    debian: 'nginx',
    commands: ['nginx'],
    places: () => ['/usr/sbin/nginx'],
    stages: ['server'],
  },
  caddy: { title: 'Caddy', debian: 'caddy', commands: ['caddy'], stages: ['server'] },
  systemd: { title: 'systemd-analyze', debian: 'systemd', commands: ['systemd-analyze'], stages: ['server'] },
  // It runs the docs' example of signing a token.
  python: { title: 'Python', debian: 'python3', commands: ['python3'], stages: ['server'] },
});

/** @typedef {keyof typeof PROGRAMS} ProgramName */

export const PROGRAM_NAMES = /** @type {ProgramName[]} */ (Object.keys(PROGRAMS));

/** @returns {string[]} */
function chromiumPlaces() {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': x86, LOCALAPPDATA } = process.env;
  const windows = [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ];
  const playwright = join(ROOT, 'node_modules/playwright-core');
  return [
    ...['Google Chrome', 'Chromium', 'Microsoft Edge'].map(
      (app) => `/Applications/${app}.app/Contents/MacOS/${app}`,
    ),
    ...[PROGRAMFILES, x86, LOCALAPPDATA].flatMap((root) =>
      root ? windows.map((path) => join(root, path)) : [],
    ),
    ...(existsSync(playwright) ? [createRequire(import.meta.url)(playwright).chromium.executablePath()] : []),
  ];
}

/** @returns {string[]} Debian keeps each version in a folder of its own, off the PATH. */
function postgresPlaces() {
  const root = '/usr/lib/postgresql';
  return existsSync(root) ? readdirSync(root).map((version) => join(root, version, 'bin/postgres')) : [];
}

/**
 * @param {ProgramName} name
 * @returns {string | undefined} its file on this machine
 */
export function findProgram(name) {
  /** @type {Program} */
  const { commands, variable, places } = PROGRAMS[name];
  const chosen = variable && process.env[variable];
  if (chosen) {
    if (existsSync(chosen)) return chosen;
    throw new Error(`${variable} is "${chosen}", but there is no such file. Correct it or unset it.`);
  }
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  const onPath = commands.flatMap((command) => folders.map((folder) => join(folder, command + suffix)));
  return onPath.find(existsSync) ?? places?.().find(existsSync);
}

/**
 * @param {ProgramName} name
 * @returns {string}
 */
export function howToGet(name) {
  /** @type {Program} */
  const { title, debian, variable } = PROGRAMS[name];
  return `${title} was not found. Install it (on Debian: ${debian})${variable ? `, or set ${variable} to its file` : ''}.`;
}

/**
 * Whether to skip a test that needs the program: `test.skip(lacks('git'))`. CI skips nothing, so there it throws.
 * @param {ProgramName} name
 * @returns {boolean}
 */
export function lacks(name) {
  if (findProgram(name)) return false;
  if (process.env.CI) throw new Error(howToGet(name));
  return true;
}

/** @returns {string} a text that changes when Node or a program comes, goes or is updated */
export function describeMachine() {
  const files = PROGRAM_NAMES.map(findProgram).map((file) => file && [file, statSync(file).mtimeMs]);
  return JSON.stringify([process.version, process.platform, process.arch, ...files]);
}
