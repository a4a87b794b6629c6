import { visitor } from '../../../packages/server/src/testing/visitor.ts';
import { addPlayer } from '../../bench/src/rooms/player.js';
import { listenFor, moveAside, scriptsOf, startTagSite } from '../testing/tag-site.ts';
import { expect, test } from '../testing/test.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });
const root = (page) => page.locator('[data-phase]');

let site;

test.beforeAll(async () => {
  site = await startTagSite();
});
test.afterAll(() => site.stop());

async function lose(page) {
  await expect(root(page)).toHaveAttribute('data-status', 'playing');
  await expect(async () => {
    await page.keyboard.press('Space');
    expect(await root(page).getAttribute('data-status')).not.toBe('playing');
  }).toPass({ intervals: [120] });
}

test('two <kostky-online> play a match, also after a move, and <kostky-replay> plays it from the server', async ({
  page: host,
  browser,
}) => {
  await site.open(host, '<kostky-online name="Eva" locale="en" viewer-url="/watch"></kostky-online>');
  const results = await listenFor(host, 'kostky-matchover');
  await expect(button(host, 'Invite a friend')).toBeVisible();
  expect(await scriptsOf(host)).not.toContain('colyseus-socket');
  await button(host, 'Invite a friend').click();
  const code = await host.locator('.kostky-room-code').innerText();
  expect(await scriptsOf(host)).toContain('colyseus-socket');
  await moveAside(host, 'kostky-online');
  await expect(host.locator('aside .kostky-room-code')).toHaveText(code);

  const guest = await browser.newPage();
  await site.open(guest, '<kostky-online server="/" name="Ota" auto-join></kostky-online>', `?room=${code}`);
  await expect(host.getByRole('group', { name: 'Ota' })).toBeVisible();
  await root(guest).focus();
  await lose(guest);
  await expect.poll(results).toMatchObject([{ winner: 0 }]);
  await guest.close();

  const link = host.locator('.kostky-match-card a');
  await expect(link).toHaveAttribute('href', /watch\?match=/);
  const id = /match=(\w+)/.exec(await link.getAttribute('href'))[1];
  await site.open(host, `<kostky-replay server="/" match="${id}"></kostky-replay>`);
  await host.locator('kostky-replay').evaluate((it) => it.seek(500));
  await expect(host.locator('.kostky-plate > bdi')).toHaveText(['Eva', 'Ota']);
  await expect(host.getByRole('slider')).toHaveValue('500');
  await site.open(host, '<kostky-replay server="/"></kostky-replay>', `?match=${id}`);
  await expect(host.locator('.kostky-plate > bdi')).toHaveText(['Eva', 'Ota']);
});

test('<kostky-room> plays a round, and another shows it', async ({ page, browser }) => {
  await site.open(page, '<kostky-room name="Eva" locale="en"><h1 slot="header">Our party</h1></kostky-room>');
  const rounds = await listenFor(page, 'kostky-roundover');
  await expect(page.getByRole('heading', { name: 'Our party' })).toBeVisible();
  await button(page, 'Make a room and play too').click();
  const code = (await page.locator('.kostky-join-code').innerText()).replace(/\s/g, '');
  const other = await addPlayer(site.url, code, { name: 'Ota', piecesPerSecond: 1, strength: 4 });
  const screen = await browser.newPage();
  await site.open(screen, `<kostky-room room="${code}" view="screen"></kostky-room>`);
  await expect(screen.locator('.kostky-roster bdi')).toHaveText(['Eva', 'Ota']);

  await button(page, 'Start the game').click();
  await lose(page);
  const standings = [
    { place: 1, name: 'Ota' },
    { place: 2, name: 'Eva' },
  ];
  await expect.poll(rounds).toMatchObject([{ standings }]);
  await expect(screen.locator('.kostky-podium-step > bdi')).toHaveText(['Ota', 'Eva']);
  await Promise.all([other.close(), screen.close()]);
});

test('<kostky-ranking> follows its board, and goes on without its bad values', async ({ page, problems }) => {
  await visitor(site).enter({ board: 'daily', name: '<i>Eva', pieces: 10 });
  await site.open(
    page,
    '<kostky-ranking board="daily" title="Today" locale="en_GB" limit="0" view="wall"></kostky-ranking>',
  );
  const names = page.getByRole('region', { name: 'Today' }).locator('bdi');
  await expect(names).toHaveText(['<i>Eva']);
  await moveAside(page, 'kostky-ranking');
  await visitor(site).enter({ board: 'daily', name: 'Ota', pieces: 30 });
  await expect(names).toHaveText(['Ota', '<i>Eva']);
  expect(problems.splice(0)).toEqual([
    expect.stringMatching(/<kostky-ranking> ignores its limit.*from 1 to 100, not 0/),
    expect.stringMatching(/<kostky-ranking> ignores its view.*not "wall"/),
  ]);
});
