import { waitFor } from '@testing-library/react';
import { beforeEach, describe, expect, it } from 'vitest';
import {
  click,
  connect,
  giveName,
  nameField,
  open,
  playToTheEnd,
  says,
  seedOf,
  type Tab,
} from './testing/page.tsx';

let user: string | undefined;
const connectWithUsers = () => connect({ identify: () => user });

async function finishAs(tab: Tab, name: string, paceMs?: number) {
  playToTheEnd(tab, paceMs);
  await waitFor(() => nameField(tab));
  giveName(tab, name);
}

beforeEach(() => {
  localStorage.clear();
  user = 'eva';
});

describe('with identify', () => {
  it.each(['classic', 'daily'])(
    "keeps one user's name and waiting game of %s from the next",
    async (board) => {
      const network = connectWithUsers();
      const evas = await open(board);
      network.isUp = false;
      await finishAs(evas, 'Eva');
      await says(evas, 'It will be sent later');
      evas.close();

      network.isUp = true;
      user = 'jan';
      const jans = await open(board);
      expect(jans.root).not.toHaveTextContent('earlier result');
      await finishAs(jans, 'Jan', 130);
      await says(jans, 'Rank 1');
      expect(await network.names(board)).toEqual(['Jan']);
      jans.close();

      user = 'eva';
      await open(board, <></>, 'Your earlier result has been sent');
      expect((await network.names(board)).sort()).toEqual(['Eva', 'Jan']);
    },
  );

  it('follows a change of user in an open page', async () => {
    const network = connectWithUsers();
    const tab = await open('daily');
    network.isUp = false;
    await finishAs(tab, 'Eva');
    await says(tab, 'It will be sent later');

    user = 'jan';
    network.comeBack();
    await says(tab, 'when you sign in again');
    await waitFor(() => expect(tab.root).not.toHaveTextContent('The next game will not'));
    await finishAs(tab, 'Jan', 130);
    await says(tab, 'Rank 1');
    expect(await network.names('daily')).toEqual(['Jan']);
  });

  it('gives a game to nobody else if the user changed just before its start', async () => {
    const network = connectWithUsers();
    const tab = await open();
    user = 'jan';
    playToTheEnd(tab);
    await says(tab, 'This game is not ranked');
    expect(Object.keys(localStorage).join()).not.toContain('leaderboard-games');
    expect(network.sent()).toEqual([]);
  });

  it("uses nobody's seeds until the server has said who is signed in", async () => {
    const network = connectWithUsers();
    (await open()).close();
    network.isUp = false;
    const tab = await open('classic', <></>, 'cannot be reached, so the game will not be ranked');
    user = undefined;
    network.comeBack();
    await says(tab, 'Sign in');
  });

  it("deletes nothing of a user who signed in behind the page's back", async () => {
    const network = connectWithUsers();
    const tab = await open();
    await finishAs(tab, 'Eva');
    await says(tab, 'Rank 1');
    click(tab, 'Leaderboard');
    click(tab, 'Delete my results');
    user = 'jan';
    click(tab, 'Delete');
    await waitFor(() => expect(network.calls).toContain('DELETE me 409'));
  });

  it('gives what version 1 stored for the browser to the user whose seeds it has', async () => {
    const network = connectWithUsers();
    const first = await open();
    network.isUp = false;
    await finishAs(first, 'Eva');
    await says(first, 'It will be sent later');
    first.play('start');
    const takenSeed = seedOf(first);
    first.close();
    // Version 1 had no session, no deadlines and no account in its keys.
    const items = Object.entries(localStorage).filter(([key]) => /%20[\da-f]{32}:/.test(key));
    localStorage.clear();
    for (const [key, text] of items) {
      localStorage.setItem(key.replace(/%20[\da-f]{32}:/, ':'), text.replace(/,"deadline":\d+/, ''));
    }

    network.isUp = true;
    user = 'jan';
    const jans = await open();
    await waitFor(() => expect(jans.root).not.toHaveTextContent(/earlier result|Connecting/));
    await says(jans, 'This game is for the leaderboard');
    await finishAs(jans, 'Jan');
    await says(jans, 'Rank 1');
    jans.close();

    user = 'eva';
    await open('classic', <></>, 'Your earlier result has been sent');
    expect((await network.names()).sort()).toEqual(['Eva', 'Jan']);
    expect(Object.entries(localStorage).find(([, text]) => text.includes(takenSeed))![0]).toMatch(
      /%20[\da-f]{32}:/,
    );
  });
});

it("leaves `Authorization` to a site's Basic password", async () => {
  const network = connect();
  network.server = async (request) => {
    // A browser adds the password only to a request that has no such header.
    if (request.headers.has('Authorization')) return new Response('Wrong password', { status: 401 });
    request.headers.set('Authorization', `Basic ${btoa('eva:secret')}`);
    return network.home(request);
  };
  const tab = await open();
  await finishAs(tab, 'Eva');
  await says(tab, 'Rank 1');
});
