// @ts-check
import { spawnSync } from 'node:child_process';
import { tool } from './commands.js';
import { findProgram, howToGet, PROGRAMS } from './programs.js';

// Without these Chromium calls home at every start, which a closed network answers slowly or never.
const QUIET_ARGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];

// An animated scroll begins some frames after its key, and a script's scroll that lands in between cancels it.
const INSTANT_SCROLLING = '--disable-smooth-scrolling';

const DISABLED_FEATURES = [
  // The address bar's pop-ups load with every window, which takes a third of a short test's time.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Chromium reads only the last list, so this one repeats what Playwright turns off.
  'AimEnabled,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,DialMediaRouteProvider',
  'GlobalMediaControls,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints',
  'PaintHolding,ThirdPartyStoragePartitioning,Translate,AutoDeElevate',
];

/**
 * Tries to install a Chromium: Debian's as root, or else Playwright's.
 * @returns {void}
 */
export function installChromium() {
  console.error('No Chromium was found; installing one.');
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const options = { stdio: ['ignore', 2, 2], env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  if (process.getuid?.() === 0) {
    spawnSync('apt-get', ['update'], options);
    spawnSync(
      'apt-get',
      ['install', '-y', '--no-install-recommends', PROGRAMS.chromium.debian, 'fonts-liberation'],
      options,
    );
    if (findProgram('chromium')) return;
  }
  const [node = '', ...args] = tool('playwright-core', ['install', 'chromium', '--no-shell']);
  spawnSync(node, args, options);
}

/**
 * Playwright's launch options for a Chromium on this machine. Installs one if there is none.
 * @returns {{ executablePath: string, args: string[] }}
 */
export function chromiumLaunchOptions() {
  if (!findProgram('chromium')) installChromium();
  const executablePath = findProgram('chromium');
  if (!executablePath) throw new Error(howToGet('chromium'));
  return {
    executablePath,
    args: [...QUIET_ARGS, INSTANT_SCROLLING, `--disable-features=${DISABLED_FEATURES}`],
  };
}
