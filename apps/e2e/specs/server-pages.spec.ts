import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../packages/tooling/scripts/services.js';
import { expectAccessible } from '../testing/access.ts';
import { expect, test } from '../testing/test.ts';

const BASE = '/school/games';

let server, proxy, site;

test.beforeAll(async () => {
  const logo = join(ROOT, 'apps/e2e/hosts/plain/public/logo.svg');
  const look = ['--title', 'W'.repeat(80), '--logo', logo, '--accent', 'e4572e'];
  server = await startServerProcess(join(ROOT, 'packages/server/dist/bin.js'), [
    ...['--data', test.info().outputPath('data'), ...look],
  ]);
  // As nginx does by default, it takes the path away, and names the server in `Host`.
  const { host, port } = new URL(server.url);
  proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith(`${BASE}/`)) return outgoing.writeHead(404).end();
    const options = {
      method: incoming.method,
      headers: { ...incoming.headers, host, 'x-forwarded-for': '192.0.2.1' },
    };
    incoming.pipe(
      request(server.url + incoming.url.slice(BASE.length), options, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
      ),
    );
  }).on('upgrade', ({ url, headers }, socket) => {
    const upstream = connect(Number(port), '127.0.0.1');
    const lines = Object.entries(headers).map((header) => header.join(': '));
    upstream.write([`GET ${url.slice(BASE.length)} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    for (const end of [socket, upstream]) end.on('error', () => end.destroy());
    socket.pipe(upstream).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  site = `http://127.0.0.1:${proxy.address().port}${BASE}/`;
});
test.afterAll(async () => {
  proxy.close().closeAllConnections();
  await server.stop();
});

test('under a sub-path, a duel is played and watched again, each side in its own language', async ({
  page,
  browser,
}) => {
  await page.goto(site);
  await page.getByRole('link', { name: 'English' }).click();
  await page.getByRole('link', { name: 'Play' }).first().click();
  await page.getByLabel('Your name').fill('Eva');
  await page.getByRole('button', { name: 'Invite a friend' }).click();
  const link = await page.locator('.kostky-room-link').innerText();
  expect(link.slice(0, -6)).toBe(`${site}duel?room=`);

  const guest = await browser.newPage({ locale: 'cs-CZ' });
  await guest.goto(link);
  await guest.getByLabel('Vaše jméno').fill('Ota');
  await guest.getByRole('button', { name: 'Připojit se' }).click();
  await expect(page.locator('[data-phase]')).toHaveAttribute('data-phase', 'playing');
  await guest.getByRole('button', { name: 'Vzdát se' }).click();
  await guest.getByRole('button', { name: 'Opravdu vzdát?' }).click();

  const watch = page.getByRole('link', { name: 'Watch' });
  await expect(watch).toHaveAttribute('href', /match=/);
  const [viewer] = await Promise.all([page.context().waitForEvent('page'), watch.click()]);
  await expect(viewer.locator('.kostky-plate > bdi')).toHaveText([/Eva/, /Ota/]);
  await viewer.getByRole('link', { name: 'Your matches' }).click();
  await expect(viewer.getByRole('listitem')).toHaveText(/^\s*1\s*Duel.*Eva.*Ota/s);
  await guest.close();
});

test('every page fits the smallest phone, with a long title and a logo', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const path of [
    '',
    'board/daily',
    'board/daily/screen/',
    'ladder',
    'room',
    'duel',
    'matches',
    'owner/',
  ]) {
    await page.goto(`${site}${path}?lang=de`, { waitUntil: 'networkidle' });
    await expect(page.locator('header img')).not.toHaveJSProperty('naturalWidth', 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
    await expectAccessible(page, 'html');
  }
});
