// @ts-check
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';

const require = createRequire(import.meta.url);

// Without these Chromium calls home at every start, which a closed network answers slowly or never.
const QUIET_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

const DISABLED_FEATURES = [
  // The address bar's pop-ups load with every window, which takes a third of a short test's time.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Chromium reads only the last list, so this one repeats what Playwright turns off.
  'AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,DialMediaRouteProvider',
  'GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints',
  'PaintHolding,ThirdPartyStoragePartitioning,Translate,AutoDeElevate',
];

/**
 * @param {string[]} names
 * @returns {string[]} every place on the PATH where a program of one of these names could be
 */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  const suffix = process.platform === 'win32' ? '.exe' : '';
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix)));
}

/**
 * @param {string[]} paths
 * @returns {string[]} the paths under each folder where Windows installs programs
 */
function inWindowsPrograms(paths) {
  const { PROGRAMFILES, 'PROGRAMFILES(X86)': x86, LOCALAPPDATA } = process.env;
  return [PROGRAMFILES, x86, LOCALAPPDATA].flatMap((root) => (root ? paths.map((p) => join(root, p)) : []));
}

/**
 * @param {string} variable
 * @returns {string | undefined} the program that the environment variable names, if it is set
 */
function fromVariable(variable) {
  const path = process.env[variable];
  if (path && !existsSync(path)) {
    throw new Error(`${variable} is "${path}", but there is no such file. Correct it or unset it.`);
  }
  return path || undefined;
}

/** @returns {string | undefined} */
function findChromium() {
  const installed = [
    ...onPath(['chromium', 'google-chrome-stable', 'google-chrome', 'chromium-browser', 'chrome']),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
    ...inWindowsPrograms([
      'Google/Chrome/Application/chrome.exe',
      'Chromium/Application/chrome.exe',
      'Microsoft/Edge/Application/msedge.exe',
    ]),
  ];
  return (
    fromVariable('CHROME_PATH') ??
    installed.find(existsSync) ??
    [require('playwright-core').chromium.executablePath()].find(existsSync)
  );
}

/** @returns {void} */
function installChromium() {
  console.error('No Chromium was found; installing one.');
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  if (process.getuid?.() === 0 && onPath(['apt-get']).some(existsSync)) {
    spawnSync('apt-get', ['update'], options);
    spawnSync(
      'apt-get',
      ['install', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation'],
      options,
    );
    if (findChromium()) return;
  }
  const playwright = join(dirname(require.resolve('playwright-core/package.json')), 'cli.js');
  spawnSync(process.execPath, [playwright, 'install', 'chromium', '--no-shell'], options);
}

/**
 * Playwright's launch options for a Chromium on this machine. Installs one if there is none.
 * @returns {{ executablePath: string, args: string[] }}
 */
export function chromiumLaunchOptions() {
  if (!findChromium()) installChromium();
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error(
      'The browser tests need Chromium, and none could be found or installed. ' +
        'Install Chrome, Chromium or Edge, or set CHROME_PATH to its executable.',
    );
  }
  return { executablePath, args: [...QUIET_ARGS, `--disable-features=${DISABLED_FEATURES}`] };
}

/**
 * Firefox ESR, the release line that the pinned Playwright can drive.
 * @returns {string | undefined}
 */
export function findFirefox() {
  return fromVariable('FIREFOX_PATH') ?? onPath(['firefox-esr']).find(existsSync);
}
