import { fireEvent, waitFor } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { OWNER_TOKEN, ownerOf, signToken, TOKEN_SECRET } from '../../../../server/src/testing/people.ts';
import { visitor } from '../../../../server/src/testing/visitor.ts';
import { Leaderboard } from '../../leaderboard.ts';
import { openTab } from '../../testing/tab.tsx';
import { click, connect, giveName, open, playToTheEnd, says, SERVER } from './testing/page.tsx';

beforeEach(() => localStorage.clear());

async function openRanked(name: string, board?: string) {
  const tab = await open(board);
  playToTheEnd(tab);
  giveName(tab, name);
  await says(tab, /Rank \d/);
  return tab;
}

describe('with a token', () => {
  const withToken = (token) => <Leaderboard server={SERVER} token={token} />;

  it("ranks under the site's name, and follows the prop to another user and to none", async () => {
    const network = connect({ tokenSecret: TOKEN_SECRET });
    const tab = openTab(withToken(signToken('1', { name: 'Eva' })), { locale: 'en' });
    await says(tab, 'This game is for the leaderboard');
    playToTheEnd(tab);
    await says(tab, /Rank 1.*Evayou/);
    click(tab, 'Leaderboard');
    expect(tab.page.queryByRole('button', { name: /Change name|another device/ })).toBeNull();
    click(tab, 'Close');

    tab.update(withToken(undefined));
    await says(tab, 'The next game will not be ranked');
    tab.update(withToken(signToken('2', { name: 'Jan' })));
    await waitFor(() => expect(tab.root).not.toHaveTextContent('The next game will not'));
    playToTheEnd(tab);
    await waitFor(async () => expect((await network.names()).sort()).toEqual(['Eva', 'Jan']));
    expect(JSON.stringify({ ...localStorage })).not.toContain('eyJ');
  });

  it('asks a function again once its token has expired, and takes an expired text for signed out', async () => {
    connect({ tokenSecret: TOKEN_SECRET });
    const expired = signToken('1', { exp: 1 });
    const token = vi.fn(async () => signToken('1')).mockResolvedValueOnce(expired);
    await says(openTab(withToken(token), { locale: 'en' }), 'This game is for the leaderboard');
    await says(openTab(withToken(expired), { locale: 'en' }), 'Sign in');
  });
});

it('renames the results that were sent, but not to a name that the server would refuse', async () => {
  const network = connect({ limits: { nameCharacters: 5 } });
  const tab = await openRanked('Eva');
  click(tab, 'Leaderboard');
  click(tab, 'Change name');
  giveName(tab, 'Evička');
  await says(tab, 'at most 5 characters');
  giveName(tab, 'E\u202eva');
  await says(tab, 'hidden characters');
  giveName(tab, 'Evka');
  await waitFor(async () => expect(await network.names()).toEqual(['Evka']));
  expect(network.calls.filter((call) => call.startsWith('POST me'))).toEqual(['POST me 200']);
});

it('names the rank of the better game after a worse one, as the list below does', async () => {
  const network = connect();
  const tab = await openRanked('Eva');
  const { secret } = JSON.parse(Object.entries(localStorage).find(([key]) => key.endsWith(':me'))![1]);
  await visitor(network.home, { secret }).enter({ pieces: 28 });
  await visitor(network.home).enter({ name: 'Jan', pieces: 12 });
  playToTheEnd(tab);
  await says(tab, /Your better result holds rank 1.*1Evayou/);
});

it("names the daily game, and takes the owner's name and ban", async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2027-03-03T12:00:00Z') });
  const network = connect({ ownerToken: OWNER_TOKEN });
  const tab = await openRanked('Rude', 'daily');
  await says(tab, 'Daily game · March 3');
  tab.close();

  const owner = ownerOf(network.home);
  const [{ id }] = (await owner.get('entries')).entries;
  await owner.post(`entries/${id}/name`, { name: 'Polite' });
  await owner.post(`entries/${id}/ban`);
  const again = await open('daily', <></>, 'has banned you');
  click(again, 'Leaderboard');
  await says(again, 'Polite');
});

it('takes the name that the first release stored for online play', async () => {
  localStorage.setItem('kostky:kostky-online:name', '{"version":1,"name":"Žofie"}');
  connect();
  const tab = await open();
  playToTheEnd(tab);
  await says(tab, '1Žofieyou');
});

it('adds a device by a link that asks first, warns of its own results, and works once', async () => {
  const network = connect();
  const first = await openRanked('Eva');
  click(first, 'Leaderboard');
  click(first, 'Play on another device too');
  const { hash } = new URL((await first.page.findByLabelText<HTMLInputElement>('Link')).value);
  first.close();

  localStorage.clear();
  const second = await openRanked('Jan');
  location.hash = hash;
  await says(second, /Play here as this player.*Eva.*This device has results of its own/);
  expect(location.hash).toBe('');
  click(second, 'Yes, that is me');
  await says(second, 'Evayou');
  await waitFor(() => expect(second.root).not.toHaveTextContent('The next game will not'));
  playToTheEnd(second);
  await waitFor(() => expect(network.sent()).toEqual([201, 201, 201]));
  expect((await network.names()).sort()).toEqual(['Eva', 'Jan']);

  location.hash = hash;
  fireEvent(window, new Event('hashchange'));
  await says(second, 'The link no longer works');
});
