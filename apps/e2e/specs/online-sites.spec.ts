import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { join } from 'node:path';
import { ROOT } from '../../../packages/tooling/scripts/commands.js';
import { startServerProcess } from '../../../packages/tooling/scripts/services.js';
import { expect, test } from '../testing/test.ts';

let server;

test.beforeAll(async () => {
  server = await startServerProcess(join(ROOT, 'packages/server/dist/bin.js'), [
    '--data',
    test.info().outputPath('data'),
  ]);
});
test.afterAll(() => server.stop());

const invite = (page) => page.getByRole('button', { name: 'Invite a friend' }).click();

test('a page that esbuild has split into chunks gets a room, also in a sandbox', async ({
  page,
  openPage,
}) => {
  const headers = { 'content-security-policy': 'sandbox allow-scripts', 'access-control-allow-origin': '*' };
  await openPage('online', { query: { server: server.url }, headers });
  await invite(page);
  await expect(page.locator('.kostky-room-code')).toHaveText(/^\w{6}$/);
});

test('behind a proxy that passes no upgrade, the player and the developer are told', async ({
  page,
  openPage,
  problems,
}) => {
  const proxy = createServer((incoming, outgoing) => {
    const { upgrade, connection, ...headers } = incoming.headers;
    const forwarded = request(server.url + incoming.url, { method: incoming.method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  await openPage('online', { query: { server: `http://127.0.0.1:${proxy.address().port}` } });
  await invite(page);
  await expect(page.getByRole('alert')).toContainText('the live connection to it is blocked');
  expect(problems.splice(0)).toContainEqual(
    expect.stringContaining('Have your proxy pass WebSocket upgrades'),
  );
  proxy.close().closeAllConnections();
});

test('a chunk that does not load is not blamed on the server', async ({ page, openPage, problems }) => {
  await page.route(/colyseus-socket/, (route) => route.abort());
  await openPage('online', { query: { server: server.url } });
  await invite(page);
  await expect(page.getByRole('alert')).toHaveText('A part of the game did not load. Reload the page.');
  expect(problems.splice(0)).toContainEqual(expect.stringContaining('could not load its code'));
});
