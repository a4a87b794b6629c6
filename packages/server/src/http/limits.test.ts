import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { mountHandler } from '../testing/databases.ts';
import { fakeLoad } from '../testing/load.ts';
import { visitor } from '../testing/visitor.ts';
import { addressOf } from './address.ts';

async function statusesOf(callers: ReturnType<typeof visitor>[]) {
  const statuses: number[] = [];
  for (const caller of callers) statuses.push((await caller.call('GET', '/api/boards')).status);
  return statuses;
}

it.each([
  ['127.0.0.1', undefined, '192.0.2.2'],
  ['::1', undefined, '192.0.2.2'],
  ['::ffff:127.0.0.1', undefined, '192.0.2.2'],
  ['10.0.0.5', undefined, '10.0.0.5'],
  [undefined, undefined, undefined],
  ['127.0.0.1', 0, '127.0.0.1'],
  ['10.0.0.5', 2, '192.0.2.1'],
])('a request from the socket %s, with proxies: %s, counts as %s', (socket, proxies, address) => {
  expect(addressOf(socket, '192.0.2.1, 192.0.2.2', proxies)).toBe(address);
});

describe('a mounted handler', () => {
  it('allows a player 600 requests a minute, and ignores a forwarded address', async () => {
    const server = mountHandler({ limits: { requestsPerMinute: 1 } });
    const headers = { 'X-Forwarded-For': '192.0.2.1' };
    const callers = [...Array(601).fill(visitor(server, { headers })), visitor(server, { headers })];
    expect(await statusesOf(callers)).toEqual([...Array(600).fill(200), 429, 200]);
  });

  it("does not count one player's refused requests against the address", async () => {
    const server = mountHandler({ proxies: 1, limits: { playerRequestsPerMinute: 1, requestsPerMinute: 2 } });
    const [eva, jan, ota] = [1, 2, 3].map(() =>
      visitor(server, { headers: { 'X-Forwarded-For': '192.0.2.1' } }),
    );
    expect(await statusesOf([eva, eva, eva, jan, ota])).toEqual([200, 429, 429, 200, 429]);
  });

  it("limits a site's user, and asks identify once a request", async () => {
    const identify = vi.fn(() => 'eva');
    const server = mountHandler({ identify, limits: { playerRequestsPerMinute: 1 } });
    expect([(await visitor(server).list()).status, (await visitor(server).list()).status]).toEqual([
      200, 429,
    ]);
    expect(identify).toHaveBeenCalledTimes(2);
  });

  it('sheds load only while its own main thread has been busy for five seconds', async () => {
    const work = fakeLoad();
    const server = mountHandler({ limits: { requestsPerMinute: 60 } });
    const flood = () => statusesOf(Array.from({ length: 20 }, () => visitor(server)));
    await flood();

    work(10, { loop: 1, cpu: 0.4 });
    expect(await flood(), 'other processes take the cores').not.toContain(503);
    work(10, { loop: 0.1, cpu: 1.1 });
    expect(await flood(), 'another thread works').not.toContain(503);
    work(3, { loop: 1, cpu: 1 });
    expect(await flood(), 'a burst').not.toContain(503);
    work(2, { loop: 1, cpu: 1 });
    expect(await flood()).toEqual(expect.arrayContaining([200, 503]));
    work(2, { loop: 0.1, cpu: 0.1 });
    expect(await flood()).not.toContain(503);
  });
});

describe('an upload', () => {
  function upload(server: ReturnType<typeof mountHandler>, headers = {}) {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    const init = { method: 'POST', headers, body: readable, duplex: 'half' };
    const sending = {
      status: undefined as number | undefined,
      answer: server(new Request('http://site.test/api/boards/classic/entries', init)).then(
        ({ status }) => (sending.status = status),
      ),
      async write(bytes: number) {
        await writer.write(new Uint8Array(bytes));
        await new Promise(setImmediate);
      },
      end: () => (void writer.close(), sending.answer),
    };
    return sending;
  }
  /** The answer to a body that arrived whole, but has no secret with it. */
  const WAS_READ = 401;

  it('is refused after 10 s if it stalls or trickles, but not if it is only slow', async () => {
    const server = mountHandler();
    await visitor(server).list();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => void vi.useRealTimers());
    const [small, stalled, trickling, slow] = [{ 'Content-Length': '500' }, {}, {}, {}].map((headers) =>
      upload(server, headers),
    );
    await Promise.all([small.write(100), stalled.write(1_900_000)]);
    const statusesAfter = async (ms: number) => {
      await Promise.all([trickling.write(1), slow.write(16_000)]);
      await vi.advanceTimersByTimeAsync(ms);
      return [small, stalled, trickling, slow].map(({ status }) => status);
    };
    expect(await statusesAfter(9000)).toEqual(Array(4).fill(undefined));
    expect(await statusesAfter(1100)).toEqual([408, 408, 408, undefined]);
    expect(await slow.end()).toBe(WAS_READ);
  });

  it('shares the memory of 4 bodies with its address and of 16 with all, and a small one always gets in', async () => {
    const server = mountHandler({ proxies: 1, limits: { bodyBytes: 100_000 } });
    const begin = async (address: number) => {
      const sending = upload(server, { 'X-Forwarded-For': `192.0.2.${address}` });
      await sending.write(100_000);
      return sending;
    };
    const uploads = [];
    for (const address of [1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5])
      uploads.push(await begin(address));
    expect((await visitor(server, { headers: { 'X-Forwarded-For': '192.0.2.1' } }).enter()).status).toBe(201);

    expect(await Promise.all(uploads.map(({ end }) => end()))).toEqual(
      uploads.map((_, index) => (index === 4 || index === 17 ? 429 : WAS_READ)),
    );
    expect(await (await begin(1)).end()).toBe(WAS_READ);
  });
});
