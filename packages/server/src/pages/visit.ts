import type { Context } from 'hono';
import type { PagesSettings, Settings } from '../config.ts';
import { isLocalHost } from './local-host.ts';
import { listensEverywhere, networkUrls } from './network.ts';
import type { Page, Sharing } from './views/page.ts';
import { isLanguage, WORDS } from './words/languages.ts';

export interface Site {
  settings: Settings;
  pages: PagesSettings;
  /** Where the server listens. */
  getUrl: () => string;
}

const PROXY_HEADERS = ['Forwarded', 'X-Forwarded-For', 'X-Forwarded-Host', 'X-Real-IP'];

function sharingFor({ req }: Context, { settings, getUrl }: Site): Sharing {
  if (settings.publicUrl) return { publicUrl: settings.publicUrl };
  // Other visitors have an address that works, and need not learn the machine's own.
  if (!isLocalHost(new URL(req.url).hostname) || PROXY_HEADERS.some((name) => req.header(name))) return {};
  const [networkUrl] = networkUrls(getUrl());
  if (networkUrl) return { networkUrl };
  return { problem: listensEverywhere(getUrl()) ? 'noNetwork' : 'onlyLocal' };
}

/** What the views need to know of a request. Hono's language detector has run. */
export function describeVisit(context: Context, site: Site): Page {
  const { pathname, searchParams } = new URL(context.req.url);
  const detected = context.get('language');
  const isNamed = /[a-z]/i.test(
    `${searchParams.get('lang') ?? ''}${context.req.header('Accept-Language') ?? ''}`,
  );
  const language = isNamed && isLanguage(detected) ? detected : 'cs';
  const chosen = searchParams.has('lang') ? language : undefined;
  // Every link is relative, since a proxy may put a path before all of them.
  const root = '../'.repeat(pathname.split('/').length - 2) || './';

  return {
    title: site.pages.title,
    hasRooms: site.settings.online !== false,
    language,
    chosenLanguage: chosen,
    words: WORDS[language],
    root,
    link: (path) => `${root}${path}${chosen ? `?lang=${chosen}` : ''}`,
    sharing: sharingFor(context, site),
  };
}
