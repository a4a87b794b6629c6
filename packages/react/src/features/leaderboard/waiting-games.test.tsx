import 'fake-indexeddb/auto';
import { AsyncLocalStorage } from 'node:async_hooks';
import { renderHook, waitFor } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { useWaitingResults } from '../../leaderboard.ts';
import storedV1 from './testing/local-storage-v1.json';
import {
  click,
  connect,
  createServer,
  giveName,
  open,
  playToTheEnd,
  says,
  seedOf,
  SERVER,
} from './testing/page.tsx';

const MINUTE = 60_000;
const DAY = 86_400_000;
const wait = (ms: number) => vi.setSystemTime(Date.now() + ms);
const storedGames = () => Object.keys(localStorage).filter((key) => key.includes('leaderboard-games'));
const UNRANKED = 'Your earlier result could not be ranked. The game is still saved.';

/** Finishes a game while the server is down, and closes the page. */
async function leaveWaitingGame(network: ReturnType<typeof connect>, board = 'classic', name = 'Eva') {
  const tab = await open(board);
  network.isUp = false;
  playToTheEnd(tab);
  if (name) {
    giveName(tab, name);
    await says(tab, 'It will be sent later');
  }
  tab.close();
  network.isUp = true;
}

beforeEach(() => {
  localStorage.clear();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-03T12:00:00Z') });
});

describe('a waiting game', () => {
  it.each([
    ['data folder', 422, {}],
    ['boards', 404, { boards: [{ name: 'other' }] }],
    ['options', 422, { boards: [{ name: 'classic', options: { startLevel: 3 } }] }],
  ])('outlasts a server with the wrong %s', async (_, status, config) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const network = connect();
    await leaveWaitingGame(network);
    network.server = createServer(config);
    const tab = await open('classic', <></>, 'Your earlier result is waiting to be sent');
    await waitFor(() => expect(network.sent()).toContain(status));

    network.server = network.home;
    network.comeBack();
    await says(tab, 'Your earlier result has been sent');
    expect(await network.names()).toEqual(['Eva']);
  });

  it('holds up no later game, and is given up only after 7 days', async () => {
    const network = connect();
    await leaveWaitingGame(network);
    network.server = createServer();
    const oldSeeds = JSON.stringify({ ...localStorage });
    const tab = await open();
    await waitFor(() => expect(oldSeeds).not.toContain(seedOf(tab)));
    playToTheEnd(tab);
    await says(tab, /is waiting to be sent.*Rank 1/);

    wait(7 * DAY);
    network.comeBack();
    await says(tab, UNRANKED);
  });

  it("is sent again after the server's clock was set back", async () => {
    const network = connect();
    const tab = await open();
    playToTheEnd(tab);
    wait(-10_000);
    giveName(tab, 'Eva');
    await says(tab, 'It will be sent later');
    wait(10_000);
    network.comeBack();
    await says(tab, 'Rank 1');
    expect(network.sent()[0]).toBe(422);
  });

  it.each([
    ['daily', DAY, 'Eva'],
    ['daily', DAY, ''],
    ['classic', 8 * DAY, 'Eva'],
    ['classic', 8 * DAY, ''],
  ])('of %s that is %i ms late is reported once and kept, with the name "%s"', async (board, ms, name) => {
    const network = connect();
    await leaveWaitingGame(network, board, name);
    wait(ms);
    (await open(board, <></>, UNRANKED)).close();
    const told = await open(board, <></>, UNRANKED);
    click(told, 'Show');
    await says(told, 'It is too late to rank this game');
    told.close();

    wait(400 * DAY);
    const tab = await open(board);
    expect(tab.root).not.toHaveTextContent(UNRANKED);
    click(tab, 'Leaderboard');
    click(tab, 'Unranked');
    click(tab, /^Watch: Mar 3, 2027/);
    await waitFor(() => expect(tab.root.querySelector('[data-driver=replay]')).not.toBeNull());
    click(tab, 'Delete game');
    expect(storedGames()).toEqual([]);
  });

  it('asks for its name on the next visit', async () => {
    const network = connect();
    await leaveWaitingGame(network, 'classic', '');
    const tab = await open('sprint', <></>, 'Your earlier result is waiting for your name');
    giveName(tab, 'Eva');
    await says(tab, 'Your earlier result has been sent');
    expect(await network.names()).toEqual(['Eva']);
  });

  it('is sent from a page without a game', async () => {
    const network = connect();
    await leaveWaitingGame(network);
    network.isUp = false;
    const { result } = renderHook(() => useWaitingResults(SERVER));
    expect(result.current).toEqual([{ board: 'classic', status: 'waiting' }]);
    network.comeBack();
    await waitFor(() => expect(result.current).toEqual([{ board: 'classic', status: 'sent' }]));
    expect(await network.names()).toEqual(['Eva']);
  });

  it('is promised for later only if it could be stored', async () => {
    const network = connect();
    const tab = await open();
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Quota exceeded');
    });
    network.isUp = false;
    playToTheEnd(tab);
    giveName(tab, 'Eva');
    await says(tab, 'Keep this page open');
    network.comeBack();
    await says(tab, 'Rank 1');
  });

  it('leaves localStorage when it is one of many old ones, and is still listed', async () => {
    const [key, text] = Object.entries(storedV1.items).find(([name]) => name.includes('games%20'))!;
    for (let index = 0; index < 25; index++) {
      const game = { ...JSON.parse(text), id: `${index}`, endedAt: index, refusal: 'expiredSeed' };
      localStorage.setItem(key.replace(/[^:]+$/, game.id), JSON.stringify(game));
    }
    connect();
    const tab = await open();
    await waitFor(() => expect(storedGames()).toHaveLength(20));
    click(tab, 'Show');
    await says(tab, 'Older games');
    click(tab, 'Older games');
    expect(tab.page.getAllByText('It is too late to rank this game.')).toHaveLength(25);
  });
});

describe('a board that closes', () => {
  const closing = (closesAt: string) => ({ boards: [{ name: 'classic', closesAt }] });

  it('ranks a game that began before, and says so while that game is paused', async () => {
    const network = connect(closing('2027-03-03T12:01:00Z'));
    const tab = await open();
    tab.play('start', 'pause');
    wait(2 * MINUTE);
    network.comeBack();
    await waitFor(() => expect(network.calls).toContain('POST seeds 403'));
    await says(tab, 'This game is for the leaderboard');
    playToTheEnd(tab);
    giveName(tab, 'Eva');
    await says(tab, /Rank 1.*The next game will not be ranked/);
  });

  it('gets the games that it refused once its closing is moved', async () => {
    const network = connect(closing('2027-03-03T12:01:00Z'));
    await leaveWaitingGame(network);
    wait(DAY);
    (await open('classic', <></>, UNRANKED)).close();
    network.server = network.home.withConfig(closing('2027-04-01T00:00:00Z'));
    await open('classic', <></>, 'Your earlier result has been sent');
  });
});

describe.each([DAY, -365 * DAY])("with the device's clock off by %i ms", (errorMs) => {
  function skewDevice(network: ReturnType<typeof connect>) {
    const inServer = new AsyncLocalStorage<true>();
    const { now } = Date;
    vi.spyOn(Date, 'now').mockImplementation(() => now() + (inServer.getStore() ? 0 : errorMs));
    network.server = (request) => inServer.run(true, network.home, request);
  }

  it("keeps a waiting game, and dates it and yesterday by the server's", async () => {
    const network = connect();
    await leaveWaitingGame(network, 'daily');
    skewDevice(network);
    const tab = await open('daily', <></>, /This game is for the leaderboard.*has been sent/);
    network.isUp = false;
    playToTheEnd(tab, 130);
    await says(tab, 'It will be sent later');
    const { endedAt } = JSON.parse(localStorage.getItem(storedGames()[0]!)!);
    expect(new Date(endedAt).toISOString()).toBe('2027-03-03T12:00:00.000Z');

    network.isUp = true;
    click(tab, 'Leaderboard');
    click(tab, 'Yesterday');
    await waitFor(() => expect(network.calls).toContain('GET entries?date=yesterday 200'));
  });

  it('gives up no game that waits for its name', async () => {
    const network = connect();
    await leaveWaitingGame(network, 'daily', '');
    skewDevice(network);
    network.calls.length = 0;
    const tab = await open('daily', <></>, 'waiting for your name');
    await waitFor(() => expect(network.calls).toContain('POST seeds 200'));
    expect(tab.root).not.toHaveTextContent(UNRANKED);
    giveName(tab, 'Eva');
    await says(tab, 'has been sent');
  });
});
