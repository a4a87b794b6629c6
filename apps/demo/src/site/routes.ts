export const ROUTES = {
  classic: '',
  arcade: 'arkada/',
  versus: 'souboj/',
  party: 'parta/',
  training: 'trenink/',
  leaderboard: 'zebricek/',
  compact: 'kompakt/',
  viewer: 'zaznam/',
};

/** Races the replay after `#`. */
export const RACE_PATH = `${ROUTES.training}?drill=race`;

export type Page = keyof typeof ROUTES;

/** A page is a panel under the navigation, or takes the whole screen with the navigation at its side. */
export const frameOf = (page: Page): 'panel' | 'screen' =>
  page === 'classic' || page === 'compact' ? 'panel' : 'screen';

/** Links are relative, so that the site works under any path. */
export const hrefFrom = (page: Page, path: string): string => (page === 'classic' ? './' : '../') + path;

/** The server is the one that serves the site, unless the build names another. */
export const serverFrom = (page: Page): string => import.meta.env.KOSTKY_SERVER_URL || hrefFrom(page, '');

/** `tetris.html` has no other pages and no service worker beside it. */
export const IS_STANDALONE = import.meta.env.MODE === 'standalone';

const home: string = import.meta.env.KOSTKY_HOME_URL || '/';

const isThisPage = (href: string): boolean =>
  new URL(href, location.href).href === new URL(IS_STANDALONE ? location.pathname : './', location.href).href;

/**
 * Where the classic page's „Domů“ leads. If that page is the site's home itself, the arcade's menu stands in. A file
 * opened from the disk has no site above it, unless the build names one in full.
 */
export function homeUrl(): string | null {
  if (location.protocol === 'file:' && !URL.canParse(home)) return null;
  if (!isThisPage(home)) return home;
  return IS_STANDALONE ? null : ROUTES.arcade;
}

/** Follows the replay of an assisted game, in a link and in a file. */
export const ASSISTED_MARK = '&assisted';
