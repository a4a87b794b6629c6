import { act, fireEvent, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { gameOptions } from '../../engine.ts';
import { Saves, Tetris } from '../../index.ts';
import { Leaderboard } from '../../leaderboard.ts';
import storedV1 from './testing/local-storage-v1.json';
import { click, connect, giveName, open, playToTheEnd, says, seedOf, SERVER } from './testing/page.tsx';

beforeEach(() => localStorage.clear());

describe('<Leaderboard>', () => {
  it("takes the board's options, and gives the props back when it goes", async () => {
    connect();
    const tab = await open('sprint');
    expect(gameOptions(tab.state())).toMatchObject({
      mode: 'sprint',
      startLevel: 1,
      seed: expect.any(String),
    });
    tab.update(null);
    expect(gameOptions(tab.state())).toMatchObject({ mode: 'endless', startLevel: 5 });
  });

  it('asks for a name once, refuses a long one at the field, and shows it as text with the replay', async () => {
    const network = connect();
    const tab = await open();
    playToTheEnd(tab);
    giveName(tab, 'x'.repeat(25));
    await says(tab, 'A name can have at most 24 characters');
    giveName(tab, '<b>Eva</b>');
    await says(tab, 'Rank 1 on the leaderboard');
    playToTheEnd(tab);
    await says(tab, /[Rr]ank 1/);
    expect(network.sent()).toEqual([201, 201]);

    click(tab, 'Leaderboard');
    click(tab, 'This week');
    fireEvent.click(await tab.page.findByRole('button', { name: /^Watch: <b>Eva<\/b>/ }));
    await says(tab, 'Back to the leaderboard');
    await waitFor(() => expect(tab.root.querySelector('[data-driver=replay]')).not.toBeNull());
    expect(network.calls).toContain('GET entries?period=week 200');
  });

  it('has a new seed for each restart at once, and offline uses unspent ones again', async () => {
    const network = connect();
    const tab = await open();
    network.isUp = false;
    playToTheEnd(tab);
    const spent = seedOf(tab);
    const seeds = Array.from({ length: 20 }, () => (tab.play('restart'), seedOf(tab)));
    expect(new Set(seeds).size).toBe(9);
    expect(seeds).not.toContain(spent);

    playToTheEnd(tab);
    network.comeBack();
    giveName(tab, 'Eva');
    await waitFor(() => expect(network.sent()).toEqual([201, 201]));
  });

  it('says before the start that a game will not be ranked, lets it be played, and recovers', async () => {
    const network = connect();
    network.isUp = false;
    const tab = await open('classic', <></>, 'cannot be reached, so the game will not be ranked');
    playToTheEnd(tab);
    await says(tab, /This game is not ranked.*The next game will not be ranked/);
    network.comeBack();
    await waitFor(() => expect(tab.root).not.toHaveTextContent('The next game'));
    expect(network.sent()).toEqual([]);
  });

  it('keeps a game whose answer was lost, and a later visit makes no second entry of it', async () => {
    const network = connect();
    const tab = await open();
    playToTheEnd(tab);
    network.losesAnswers = true;
    giveName(tab, 'Eva');
    await says(tab, 'It will be sent later');
    tab.close();

    network.losesAnswers = false;
    await says(await open(), /1Evayou/);
    expect(network.sent().filter((status) => status !== 200)).toEqual([201]);
    await waitFor(() => expect(Object.keys(localStorage).join()).not.toContain('leaderboard-games'));
  });

  it('ranks a saved game that is finished offline on another visit, as soon as a retry gets through', async () => {
    const network = connect();
    const first = await open('classic', <Saves storageKey="ranked" />);
    first.play('start');
    act(() => first.controls.dispatch({ type: 'tick', ms: 500 }));
    first.play('hardDrop', 'pause');
    const seed = seedOf(first);
    first.close();

    network.isUp = false;
    const second = await open('classic', <Saves storageKey="ranked" />, 'Your result will be sent later');
    expect(seedOf(second)).toBe(seed);
    playToTheEnd(second);
    giveName(second, 'Eva');
    await says(second, 'It will be sent later');
    network.isUp = true;
    await says(second, 'Rank 1');
  });

  it('sends neither an assisted game nor one that fell short of its goal', async () => {
    const network = connect();
    const tab = await open('sprint');
    playToTheEnd(tab);
    await says(tab, 'Only a game that reaches its goal');
    tab.play('start');
    act(tab.addon.markAssisted);
    playToTheEnd(tab);
    await says(tab, 'An assisted game is not ranked');
    expect(tab.page.queryByRole('textbox')).toBeNull();
    expect(network.sent()).toEqual([]);
  });

  it('plays the daily seed any number of times, and the next one after midnight', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-03T12:00:00Z') });
    connect();
    const tab = await open('daily');
    const seeds = [1, 2].map(() => (playToTheEnd(tab), seedOf(tab)));
    expect(seeds).toEqual([expect.stringMatching(/^2027-03-03/), seeds[0]]);

    act(tab.addon.reset);
    vi.setSystemTime(new Date('2027-03-04T08:00:00Z'));
    fireEvent(document, new Event('visibilitychange', { bubbles: true }));
    await waitFor(() => expect(seedOf(tab)).toMatch(/^2027-03-04/));
  });

  it('says that a board has closed, and tells the developer of one that does not exist', async () => {
    connect({ boards: [{ name: 'classic', closesAt: '2020-01-01T00:00Z' }] });
    await open('classic', <></>, 'The leaderboard has closed');
    const error = vi.spyOn(console, 'error').mockImplementation(() => {});
    await open('sprnit', <></>, 'will not be ranked');
    await waitFor(() => expect(error).toHaveBeenCalledWith(expect.stringContaining('has no board "sprnit"')));
  });

  it("removes the player's results after asking, also where nothing can be stored", async () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Quota exceeded');
    });
    connect();
    const tab = await open();
    playToTheEnd(tab);
    giveName(tab, 'Eva');
    await says(tab, 'Rank 1');
    click(tab, 'Leaderboard');
    click(tab, 'Delete my results');
    click(tab, 'Delete');
    await says(tab, 'Nobody is here yet');
  });

  it('reads what version 1 stored', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: storedV1.now });
    for (const [key, text] of Object.entries(storedV1.items)) localStorage.setItem(key, text);
    const fetch = vi.fn(async () => Response.error());
    vi.stubGlobal('fetch', fetch);
    const tab = await open('classic', <></>, 'Your result will be sent later');

    expect(JSON.stringify(storedV1.items)).toContain(seedOf(tab));
    expect(fetch).toHaveBeenCalledWith(
      `${SERVER}/api/boards/classic/entries`,
      expect.objectContaining({
        body: storedV1.body,
        headers: expect.objectContaining({ 'Kostky-Authorization': storedV1.authorization }),
      }),
    );
  });

  it('keeps aside a player that it cannot read', async () => {
    const key = Object.keys(storedV1.items).find((name) => name.endsWith(':me'))!;
    localStorage.setItem(key, '{"version":2}');
    connect();
    await open();
    const aside = Object.keys(localStorage).filter((name) => name.includes('aside:'));
    expect(aside.map((name) => localStorage.getItem(name))).toEqual(['{"version":2}']);
  });

  it('renders on a server', () => {
    expect(
      renderToString(
        <Tetris>
          <Leaderboard />
        </Tetris>,
      ),
    ).toContain('Žebříček');
  });
});
