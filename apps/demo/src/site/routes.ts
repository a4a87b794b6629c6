export const ROUTES = { classic: '', arcade: 'arkada/', compact: 'kompakt/', viewer: 'zaznam/' };

export type Page = keyof typeof ROUTES;

/** Links are relative, so that the site works under any path. */
export const hrefFrom = (page: Page, path: string): string => (page === 'classic' ? './' : '../') + path;

/** `tetris.html` has no other pages and no service worker beside it. */
export const IS_STANDALONE = import.meta.env.MODE === 'standalone';

export const HOME_URL: string = import.meta.env.KOSTKY_HOME_URL || '/';

/** Follows the replay of an assisted game, in a link and in a file. */
export const ASSISTED_MARK = '&assisted';
