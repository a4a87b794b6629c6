import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { findProgram } from '../../../tooling/scripts/programs.js';
import { mountHandler, onEachDatabase } from '../testing/databases.ts';
import { signToken, TOKEN_SECRET } from '../testing/people.ts';
import { lacks, tempFolder } from '../testing/process.ts';
import { visitor } from '../testing/visitor.ts';

const ME = '/api/players/me';
const namesOf = async (caller) => (await caller.list()).entries.map(({ name }) => name);

afterEach(() => void vi.useRealTimers());

describe("a site's user", () => {
  it('is one player by a token and by identify, under the name that the site gives now', async () => {
    const identify = ({ headers }) =>
      headers.get('Cookie') && { id: headers.get('Cookie'), name: 'Eva Nová' };
    const server = mountHandler({ tokenSecret: TOKEN_SECRET, identify });
    const byToken = visitor(server, { secret: signToken(7, { name: 'Eva' }) });
    expect((await byToken.enter({ name: 'Typed' })).entry.name).toBe('Eva');
    expect(await byToken.call('POST', ME, { name: 'Typed' })).toMatchObject({ name: 'Eva' });

    const byCookie = visitor(server, { headers: { Cookie: '7' } });
    expect(await byCookie.call('GET', ME)).toMatchObject({
      name: 'Eva Nová',
      nameFromSite: true,
      hasResults: true,
    });
    expect((await byCookie.list()).own).toMatchObject({ rank: 1, name: 'Eva Nová' });
  });

  it("gets a site's name cut to fit, since they cannot type another", async () => {
    const secret = signToken('7', { name: `\u202e Žofie\n${'a'.repeat(900)}` });
    const { entry } = await visitor(mountHandler({ tokenSecret: TOKEN_SECRET }), { secret }).enter();
    expect(entry.name).toBe(`Žofie ${'a'.repeat(18)}`);
  });

  it('is refused with a token that is forged, unsigned, endless, nameless or expired', async () => {
    const server = mountHandler({ tokenSecret: TOKEN_SECRET });
    const ask = async (secret: string, handler = server) =>
      (await visitor(handler, { secret }).call('GET', ME)).reason;
    for (const token of [
      signToken('7', {}, { secret: 'x'.repeat(32) }),
      signToken('7', {}, { alg: 'none' }),
      signToken('7', {}, { alg: 'HS512' }),
      signToken('7', { exp: undefined }),
      signToken(undefined),
      signToken({ id: 7 }),
      signToken('a\0b'),
    ])
      expect(await ask(token)).toBe('badToken');
    expect(await ask(signToken('7', { exp: 1 }))).toBe('expiredToken');
    expect(await ask(signToken('7'), mountHandler())).toBe('badToken');
  });

  it('gets in with a token from a site whose clock is up to a minute ahead', async () => {
    const server = mountHandler({ tokenSecret: TOKEN_SECRET });
    const now = Math.floor(Date.now() / 1000);
    const ask = (claims) => visitor(server, { secret: signToken('7', claims) }).call('GET', ME);
    expect((await ask({ nbf: now + 55, iat: now + 55 })).status).toBe(200);
    expect((await ask({ nbf: now + 600 })).reason).toBe('badToken');
    expect((await ask({ exp: now })).reason).toBe('expiredToken');
  });

  it('is refused with an expiry in milliseconds, which would never come', async () => {
    const secret = signToken('7', { exp: Date.now() - 1000 });
    expect(
      await visitor(mountHandler({ tokenSecret: TOKEN_SECRET }), { secret }).call('GET', ME),
    ).toMatchObject({ reason: 'badToken', message: expect.stringContaining('seconds') });
  });

  it.each([2 ** 53, NaN])('is refused with the id %d, which other users would share', async (id) => {
    const server = mountHandler({ tokenSecret: TOKEN_SECRET, identify: () => ({ id }) });
    expect(await visitor(server, { secret: signToken(id) }).call('GET', ME)).toMatchObject({
      reason: 'badToken',
      message: expect.stringContaining('as a string'),
    });
    expect((await visitor(server).call('GET', ME)).status).toBe(503);
  });

  it('ranks, while a guest can only have a name', async () => {
    const guest = visitor(mountHandler({ tokenSecret: TOKEN_SECRET }), {
      headers: { 'Kostky-Account': 'guest' },
    });
    expect(await guest.call('POST', '/api/boards/classic/seeds')).toMatchObject({
      status: 401,
      reason: 'signedOut',
    });
    expect(await guest.send('K1')).toMatchObject({ status: 401, reason: 'signedOut' });
    await guest.call('POST', ME, { name: 'Host' });
    expect(await guest.call('GET', ME)).toMatchObject({ account: 'guest', name: 'Host' });
  });

  it.skipIf(lacks('python'))('can be signed by the Python example in the docs', async () => {
    const page = readFileSync(join(import.meta.dirname, '../../../../docs/players.md'), 'utf8');
    const program = `${/```python\n(.*?)```/s.exec(page)![1]}\nprint(kostky_token(42, "\\u017dofie"))`;
    const printed = execFileSync(findProgram('python')!, ['-c', program], {
      env: { ...process.env, TOKEN_SECRET },
    });
    const server = mountHandler({ tokenSecret: TOKEN_SECRET });
    await visitor(server, { secret: `${printed}`.trim() }).enter();
    expect((await visitor(server, { secret: signToken('42') }).list()).own.name).toBe('Žofie');
  });

  it('needs secrets that are long and differ', () => {
    expect(() => mountHandler({ tokenSecret: 'short' })).toThrow('"tokenSecret" must be');
    expect(() => mountHandler({ ownerToken: 'short' })).toThrow('"ownerToken" must be');
    expect(() => mountHandler({ tokenSecret: TOKEN_SECRET, ownerToken: TOKEN_SECRET })).toThrow(
      'must differ',
    );
  });
});

onEachDatabase((empty) => {
  it('a new name goes on all entries of its player, and is deleted with them', async () => {
    const server = mountHandler(await empty());
    const eva = visitor(server);
    await eva.enter();
    await visitor(server).enter({ name: 'Jan', pieces: 20 });
    expect((await eva.call('POST', ME, { name: 'x'.repeat(25) })).reason).toBe('badName');
    expect((await eva.call('POST', ME, {})).reason).toBe('badBody');
    await eva.call('POST', ME, { name: ' Evka ' });
    expect(await namesOf(eva)).toEqual(['Jan', 'Evka']);
    await eva.call('DELETE', ME);
    expect(await eva.call('GET', ME)).toMatchObject({ name: '', hasResults: false });
  });

  it('a code adds one device, within five minutes, and a new code ends it', async () => {
    vi.useFakeTimers({ toFake: ['Date'] });
    const server = mountHandler(await empty());
    const [eva, phone] = [visitor(server), visitor(server)];
    await eva.enter();
    const newCode = async () => (await eva.call('POST', `${ME}/transfers`)).code;
    const use = (code: string, how = 'redeem') =>
      phone.call('POST', `/api/players/transfers/${how}`, { code });

    const [ended, code] = [await newCode(), await newCode()];
    expect((await use(ended)).reason).toBe('unknownCode');
    expect(await use(code, 'preview')).toMatchObject({ name: 'Eva', own: false });
    const answers = await Promise.all([use(code), use(code), use(code)]);
    expect(answers.flatMap(({ secret }) => secret ?? [])).toEqual([eva.secret]);

    const late = await newCode();
    vi.advanceTimersByTime(300_000);
    expect((await use(late)).reason).toBe('unknownCode');
  });
});

it('the database holds neither a secret nor its code', async () => {
  const data = tempFolder();
  const eva = visitor(mountHandler({ data }));
  const { code } = await eva.call('POST', `${ME}/transfers`);
  const stored = readdirSync(data)
    .map((file) => readFileSync(join(data, file), 'latin1'))
    .join();
  expect(stored).toContain('kostky_transfers');
  for (const text of [code, eva.secret]) expect(stored).not.toContain(text);
});
