// The server is asked first, so a reload brings a new version, and another site on this address shows as itself.
// It is JavaScript because a worker's types clash with those of the pages.
import { PrecacheController } from 'workbox-precaching';

const { scope } = self.registration;
const CACHE = `kostky-demo-${scope}`;
/** The cache of the first release's worker, which never asked the server. */
const FIRST_CACHE = `workbox-precache-v2-${scope}`;
const DEMO_MARK = /<meta name="generator" content="kostky-demo"/;
/** How long a link waits for a slow network. A reload waits for as long as it takes. */
const TIMEOUT_MS = 3000;
const GATEWAY_ERRORS = [502, 503, 504];

const files = new PrecacheController({ cacheName: CACHE, fallbackToNetwork: false });
files.addToCacheList(self.__WB_MANIFEST);

// An update waits until every tab is closed, since an open page may still load parts of its own version.
self.addEventListener('install', (event) => {
  const replaceFirst = async () => (await caches.has(FIRST_CACHE)) && self.skipWaiting();
  event.waitUntil(files.install(event).then(replaceFirst));
});

self.addEventListener('activate', (event) => {
  event.waitUntil(Promise.all([files.activate(event), caches.delete(FIRST_CACHE), self.clients.claim()]));
});

async function leaveIfOtherSite(response) {
  if (response.status !== 200 && response.status !== 404) return;
  if (DEMO_MARK.test(await response.clone().text())) return;
  await self.registration.unregister();
  await caches.delete(CACHE);
}

async function serverFirst(request, answer, stored) {
  const fromServer = answer.then(
    async (response) => (GATEWAY_ERRORS.includes(response.status) && (await stored())) || response,
    async () => (await stored()) ?? Response.error(),
  );
  if (['no-cache', 'reload'].includes(request.cache)) return fromServer;
  const timeout = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  return Promise.race([fromServer, timeout.then(async () => (await stored()) ?? fromServer)]);
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  const { origin, pathname, search } = new URL(request.url);
  const isPage = request.mode === 'navigate';
  const file = origin + pathname.replace(/\/$/, '/index.html');
  const stored = () => files.matchPrecache(file);

  if (!files.getCacheKeyForURL(file)) {
    // Leads from `kompakt` to `kompakt/`, as the server would.
    if (!isPage || !files.getCacheKeyForURL(`${file}/index.html`)) return;
    event.respondWith(serverFirst(request, fetch(request), () => Response.redirect(`${file}/${search}`)));
  } else if (file.startsWith(`${scope}assets/`)) {
    // Its name changes with its content.
    event.respondWith(stored().then((response) => response ?? fetch(request)));
  } else {
    const answer = fetch(request);
    if (isPage && file.endsWith('.html')) event.waitUntil(answer.then(leaveIfOtherSite).catch(() => {}));
    event.respondWith(serverFirst(request, answer, stored));
  }
});
