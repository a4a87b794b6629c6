// Settings and credentials, as people type, save and paste them.
import { createHmac } from 'node:crypto';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readConfig } from './cli/read-config.ts';
import { resolveConfig } from './config.ts';
import { readToken } from './owner/page/api.ts';
import { mountHandler } from './testing/databases.ts';
import { OWNER_TOKEN, signToken, TOKEN_SECRET } from './testing/people.ts';
import { visitor } from './testing/visitor.ts';

const TOKEN = '0123456789abcdef'.repeat(3);
const LINK = `https://example.org/api/owner/#${TOKEN}`;

it('takes a blank variable for none, and a value with the end of its line for the value', async () => {
  const settingsOf = async (env) => resolveConfig(await readConfig({}, env));
  const blank = { PORT: '\r', DATABASE_URL: ' ', REDIS_URL: '\r', OWNER_TOKEN: '\r', TOKEN_SECRET: '\n' };
  expect(await settingsOf(blank)).toEqual(await settingsOf({}));
  expect(await settingsOf({ PORT: '80\r', OWNER_TOKEN: `${TOKEN}\r` })).toMatchObject({
    port: 80,
    ownerToken: TOKEN,
  });
});

it.each([
  `\ufeff${TOKEN}\r\n`,
  LINK,
  `${LINK}).`,
  `${LINK}%E2%80%9C`,
  `Správa: <${LINK}> a nikomu to nedávej`,
  LINK.replace('#', '?lang=en#'),
  LINK.replace('#', '%23'),
  LINK.replace('89', '8 9'),
])("finds the owner's token in %j", (text) => expect(readToken(text)).toBe(TOKEN));

it.each([OWNER_TOKEN, `a#${TOKEN}.`, `${TOKEN}!`])('leaves the configured token %j as it is', (token) => {
  expect(readToken(token)).toBe(token);
});

it("leads an owner's link with an escaped # to the page, and logs no token", async () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const server = mountHandler({ logLevel: 'debug' });
  const open = (path: string) => server(new Request(`http://site.test${path}`));

  expect((await open(`/api/owner/%23${TOKEN}).`)).headers.get('Location')).toBe(`./#${TOKEN}`);
  for (const path of [
    `/api/owner/%2523${TOKEN}`,
    `/api/owner/%23${TOKEN}/`,
    `/api/owner/feed?token=${TOKEN}`,
  ])
    expect((await open(path)).status).toBe(401);
  const log = write.mock.calls.join('\n');
  expect(log.match(/notOwner/g)).toHaveLength(3);
  expect(log).not.toContain(TOKEN);
});

const askAs = (secret: string) =>
  visitor(mountHandler({ tokenSecret: TOKEN_SECRET }), { secret }).call('GET', '/api/players/me');

it.each([
  ['in quotes', `"${signToken('eva')}"`],
  ["as Python's bytes", `b'${signToken('eva')}'`],
  ['after a second "Bearer"', `Bearer ${signToken('eva')}`],
])('says that a token %s is bad', async (_, token) => {
  expect(await askAs(token)).toMatchObject({ status: 401, reason: 'badToken' });
});

it.each([
  ['indented', 2, ''],
  ['padded', 0, '='],
])('takes a token that is %s', async (_, indent, padding) => {
  const signed = [{ alg: 'HS256' }, { sub: 'eva', name: 'Eva', exp: 4e9 }]
    .map((part) => Buffer.from(JSON.stringify(part, null, indent)).toString('base64url'))
    .join('.');
  const signature = createHmac('sha256', TOKEN_SECRET).update(signed).digest('base64url');
  expect(await askAs(`${signed}.${signature}${padding}`)).toMatchObject({ name: 'Eva', nameFromSite: true });
});
