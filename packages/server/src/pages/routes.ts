// The pages that the server has when it is given no site of its own.
import { Hono, type Context } from 'hono';
import { languageDetector } from 'hono/language';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { Board } from '../config.ts';
import { addressOf } from '../http/address.ts';
import type { Logger } from '../log.ts';
import { Refusal } from '../refusal.ts';
import type { RouteEnv, Services } from '../services.ts';
import { pageHeaders } from './headers.ts';
import { summarizeBoards } from './summaries.ts';
import { matchesPage } from './views/matches.ts';
import type { Html, Page } from './views/page.ts';
import { problemPage } from './views/problem.ts';
import { boardPage, boardScreen, duelPage, ladderScreen, replayPage, roomPage } from './views/stages.ts';
import { startPage } from './views/start.ts';
import { describeVisit, type Site } from './visit.ts';
import { LANGUAGES } from './words/languages.ts';

type View = (page: Page, context: Context) => Html;

export function pageRoutes(site: Site, services: Services, log: Logger): Hono<RouteEnv> {
  const { settings } = site;
  const routes = new Hono<RouteEnv>();
  const headers = pageHeaders(settings);

  const show = async (context: Context, view: View, status: ContentfulStatusCode = 200): Promise<Response> =>
    context.html(await view(describeVisit(context, site), context), status, headers);

  const showProblem = (context: Context, status: ContentfulStatusCode): Promise<Response> =>
    show(context, (page) => problemPage(page, status === 404 ? 'missing' : 'unavailable'), status);

  /** With and without a slash at the end. */
  function addPage(path: string, view: View): void {
    routes.on('GET', [`/${path}`, ...(path ? [`/${path}/`] : [])], async (context) => {
      const socket = context.env.incoming?.socket.remoteAddress;
      const address = addressOf(socket, context.req.header('X-Forwarded-For'), settings.proxies);
      await services.rateLimits.request(address, async () => undefined);
      return show(context, view);
    });
  }

  /** A phone's keyboard puts capitals into a typed address. */
  const boardOf = ({ req }: Context): Promise<Board> =>
    services.boards.find(req.param('name')!.toLowerCase());

  routes.onError((error, context) => {
    if (error instanceof Refusal) return showProblem(context, error.status);
    log.error({ method: context.req.method, path: context.req.path, err: error }, 'failed');
    return showProblem(context, 503);
  });
  routes.use(
    languageDetector({
      order: ['querystring', 'header'],
      caches: false,
      supportedLanguages: LANGUAGES,
      fallbackLanguage: 'en',
    }),
  );

  addPage('', async (page) => startPage(page, await summarizeBoards(services, Date.now())));
  addPage('board/:name', async (page, context) => boardPage(page, await boardOf(context)));
  addPage('board/:name/screen', async (page, context) => boardScreen(page, await boardOf(context)));
  addPage('replay', replayPage);
  if (settings.online) {
    addPage('room', (page, { req }) => roomPage(page, req.query()));
    addPage('duel', duelPage);
    addPage('ladder', ladderScreen);
    addPage('matches', matchesPage);
  }

  // A program still gets the refusal as JSON.
  return routes.get('*', (context) =>
    context.req.header('Accept')?.includes('text/html') && !context.req.path.startsWith('/api/')
      ? showProblem(context, 404)
      : context.notFound(),
  );
}
