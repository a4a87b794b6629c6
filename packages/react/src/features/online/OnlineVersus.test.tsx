import { act, fireEvent, render, screen } from '@testing-library/react';
import { useTetrisControls, type TetrisControls } from 'kostky';
import { activePiece, incomingRows, verifyMatch } from 'kostky/engine';
import { OnlineVersus, type OnlineMatchResult, type OnlineVersusProps } from 'kostky/online';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { createLocalServer, type LocalServer } from '../../../../server/src/online/testing/local-server.ts';
import { openPage } from '../../../../server/src/online/testing/page.ts';
import { click, fakeClock, keyDown, setHidden, stall, tap } from '../../testing/game.tsx';
import { BackendContext } from './backend.ts';
import stored from './online-v1.json';

/** That of a server's first room. */
const CODE = 'KSTK2B';

let server: LocalServer;

beforeEach(() => {
  fakeClock();
  sessionStorage.clear();
  localStorage.clear();
  server = createLocalServer({ firstTo: 1 });
});

const wait = (ms: number) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)));

async function press(name: string) {
  click(screen.getByText(name).closest('button')!);
  await wait(50);
}

async function mountOnline(props: Partial<OnlineVersusProps> = {}, wire = server.wire()) {
  let controls!: TetrisControls;
  const results: OnlineMatchResult[] = [];
  function Probe() {
    controls = useTetrisControls();
    return null;
  }
  const openBackend = () => ({ transport: wire, identify: async () => {} });
  const { container, unmount } = render(
    <BackendContext.Provider value={openBackend}>
      <OnlineVersus
        server="https://example.org"
        locale="en"
        onMatchOver={(it) => results.push(it)}
        {...props}
      >
        <Probe />
      </OnlineVersus>
    </BackendContext.Provider>,
    { wrapper: StrictMode },
  );
  // The first finds out who plays.
  await wait(0);
  await wait(50);
  const root = () => container.querySelector<HTMLElement>('.kostky')!;
  const textOf = (selector: string) =>
    root()
      .querySelector(selector)
      ?.textContent!.replace(/[\u2068\u2069]/g, '');
  return {
    wire,
    results,
    root,
    unmount,
    game: () => controls.getState(),
    phase: () => root().dataset.phase,
    card: () => textOf('.kostky-match-card'),
    news: () => textOf('.kostky-room-news'),
    said: () => textOf(':scope > [aria-live]'),
    names: () => [...root().querySelectorAll('.kostky-plate > bdi')].map((name) => name.textContent),
  };
}

/** The component in the second seat, just as the round begins. */
async function startMatch(props: Partial<OnlineVersusProps> = {}) {
  const rivalWire = server.wire();
  const rival = openPage(rivalWire, 'new', { name: '<b>Eva</b>' });
  const page = await mountOnline({ room: CODE, ...props });
  await press('Join');
  await wait(3000);
  return { page, rival, rivalWire };
}

describe('the lobby', () => {
  it('renders on a server, and refuses an address that is none', () => {
    expect(renderToString(<OnlineVersus server="/" />)).toContain('Rychlý souboj');
    for (const bad of [undefined, '', 'example.org', 'ws://example.org']) {
      expect(() => renderToString(<OnlineVersus server={bad} />)).toThrow(
        '<OnlineVersus server> must be an address',
      );
    }
  });

  it.each([
    ['unreachable', 'needs a server, and none answers'],
    ['oldPage', 'This page is older than the server'],
    ['oldServer', 'The server is older than this page'],
  ] as const)('says what stands in the way: %s', async (refusal, words) => {
    const page = await mountOnline({}, Object.assign(server.wire(), { refusal }));
    expect(screen.getByRole('alert').textContent).toContain(words);
    expect(page.card()).not.toContain('Quick match');
    await press('Try again');
    expect(page.card()).toContain('Connecting');
    await wait(600);
    expect(screen.getByRole('alert').textContent).toContain(words);
    page.wire.refusal = undefined;
    await press('Try again');
    expect(page.card()).toContain('Quick match');
  });

  it('invites by a link and a code, and waits until its tab is looked at again', async () => {
    const page = await mountOnline({ inviteUrl: 'https://example.org/play?view=game&room=BBBBBB' });
    await press('Invite a friend');
    expect(page.card()).toContain(`https://example.org/play?view=game&room=${CODE}`);
    setHidden(true);
    openPage(server.wire(), CODE);
    await wait(5000);
    expect(page.phase()).toBe('waiting');
    setHidden(false);
    await wait(50);
    expect(page.phase()).toBe('playing');
  });

  it('shows the keys, and refuses a name that is too long at its field', async () => {
    const page = await mountOnline();
    expect(page.root().querySelectorAll('.kostky-match-card kbd').length).toBeGreaterThan(5);
    const field = screen.getByLabelText('Your name');
    fireEvent.input(field, { target: { value: 'x'.repeat(25) } });
    await press('Quick match');
    expect([page.phase(), field.getAttribute('aria-invalid')]).toEqual(['lobby', 'true']);
    expect(screen.getByRole('alert').textContent).toContain('24');
  });

  it('takes a code as it is typed, and explains a wrong one', async () => {
    const host = openPage(server.wire(), 'new');
    await mountOnline();
    async function join(value: string) {
      fireEvent.input(screen.getByLabelText('Room code'), { target: { value } });
      await press('Join');
    }
    await join('abc');
    expect(screen.getByRole('alert').textContent).toContain('six letters and digits');
    await join('BBBBBB');
    expect(screen.getByRole('alert').textContent).toContain('That room is closed');
    fireEvent.input(screen.getByLabelText('Your name'), { target: { value: 'Ota' } });
    await join(' kst-k2b ');
    expect(host.view()).toMatchObject({ phase: 'playing', seats: [{}, { name: 'Ota' }] });
  });

  it('offers an invitation without taking the seat, and lets a third visitor watch', async () => {
    const players = ['A', 'B'].map((name) => openPage(server.wire(), name === 'A' ? 'new' : CODE, { name }));
    const page = await mountOnline({ room: `https://example.org/?room=${CODE}` });
    expect(page.card()).toContain('You are invited');
    expect(players[0]!.view().watchers).toBe(0);
    await press('Join');
    expect([page.names(), page.news()]).toEqual([['A', 'B'], 'You are watching1 watcher']);
    players[0]!.throwAway();
    await wait(3500);
    expect(page.game().pieces).toBeGreaterThan(2);
    await wait(3000);
    expect(page.card()).toContain('B wins!0 : 1');
    expect(page.results).toEqual([]);
    await press('Leave');
    expect(page.card()).toContain('Quick match');
  });

  it('has the bot play while it waits, and leaves it for whoever comes', async () => {
    const page = await mountOnline();
    await press('Quick match');
    await press('Play the bot meanwhile');
    await press('Start');
    await wait(2500);
    tap('Space');
    expect([page.names()[1], page.game().pieces]).toEqual(['Bot, strength 1', 1]);

    const rival = openPage(server.wire(), 'quick');
    await wait(200);
    await wait(50);
    await wait(3000);
    tap('Space');
    await wait(500);
    expect(page.names()).toEqual(['You', 'Opponent']);
    expect(rival.boards[1 - rival.state().seat!].getState().pieces).toBe(1);
  });

  it('opens what the first release stored', async () => {
    openPage(server.wire(), 'new');
    for (const [area, items] of Object.entries(stored)) Object.assign(window[area], items);
    const page = await mountOnline();
    expect(page.names()[0]).toBe('Žofie');
    fireEvent.click(screen.getByLabelText('Resign'));
    await press('Really resign?');
    expect(screen.getByLabelText<HTMLInputElement>('Your name').value).toBe('Žofie');
    expect(sessionStorage).toHaveLength(0);
  });
});

describe('a seat', () => {
  it("is returned to after a reload, whatever old room the page's address offers", async () => {
    openPage(server.wire(), 'quick');
    const page = await mountOnline({ room: 'BBBBBB' });
    await press('Not now');
    await press('Quick match');
    await wait(4000);
    page.unmount();
    for (const room of ['BBBBBB', 'CCCCCC']) {
      const reloaded = await mountOnline({ room }, page.wire);
      await wait(50);
      expect([reloaded.phase(), reloaded.game().status]).toEqual(['playing', 'playing']);
      reloaded.unmount();
    }
  });

  it('is given up for a new invitation once its match is over, which `autoJoin` joins at once', async () => {
    const { page, rival } = await startMatch();
    rival.client.leave();
    await wait(50);
    page.unmount();
    const next = server.open({ kind: 'owner', format: 'duel', players: [page.wire.player, 'ota'] });
    const ota = openPage(server.wire('ota'), next);
    const again = await mountOnline({ room: next, autoJoin: true, name: 'Iva' }, page.wire);
    for (let turn = 0; turn < 3; turn++) await wait(50);
    expect(ota.view()).toMatchObject({ phase: 'playing', seats: [{}, { name: 'Iva' }] });
    ota.client.leave();
    await wait(50);
    await wait(1200);
    expect(again.card()).toContain('You win!');
    await press('Leave');
    await wait(500);
    expect(again.phase()).toBe('lobby');
  });

  it('is found in a new tab by the link', async () => {
    const { page, rival } = await startMatch();
    page.unmount();
    sessionStorage.clear();
    const tab = await mountOnline({ room: CODE }, page.wire);
    await press('Join');
    await wait(20_000);
    expect([tab.names()[0], tab.game().status, rival.view().forfeit]).toEqual(['You', 'playing', null]);
  });

  it('is offered back to the tab that lost it, which does not take it by itself', async () => {
    const { page } = await startMatch();
    const other = openPage({ ...page.wire }, CODE);
    await wait(500);
    expect(page.card()).toContain('Your game has moved to another tab.');
    await press('Join');
    await wait(500);
    expect([page.phase(), other.state().trouble]).toEqual(['playing', 'replaced']);
  });

  it("in an owner's room is offered again after Cancel, and a stranger is told that they watch", async () => {
    const wire = server.wire();
    const room = server.open({ kind: 'owner', format: 'duel', players: [wire.player, 'ota'], startWith: 2 });
    const page = await mountOnline({ room, autoJoin: true }, wire);
    await wait(300);
    await press('Cancel');
    await wait(300);
    expect([page.phase(), page.card()]).toEqual(['lobby', expect.stringContaining('You are invited')]);
    page.unmount();

    const stranger = await mountOnline({ room, autoJoin: true });
    await wait(300);
    expect(stranger.card()).toMatch(/^You are watching.*sign in/);
    expect(stranger.names()).not.toContain('You');
  });

  it('reports its result once, also after a reload', async () => {
    const { page, rival } = await startMatch();
    rival.client.send({ type: 'resign' });
    await wait(500);
    page.unmount();
    const again = await mountOnline({ room: CODE }, page.wire);
    await wait(500);
    expect([page.results.length, again.phase(), again.results.length]).toEqual([1, 'over', 0]);
  });

  it('is searched for on after a reload, and never taken in a hidden tab', async () => {
    const page = await mountOnline();
    await press('Quick match');
    page.unmount();
    const reloaded = await mountOnline({}, page.wire);
    await wait(50);
    expect(reloaded.card()).toContain('Looking for an opponent');
    setHidden(true);
    await wait(50);
    const rival = openPage(server.wire(), 'quick');
    await wait(10_000);
    expect([reloaded.phase(), rival.view()]).toEqual(['waiting', undefined]);
    setHidden(false);
    await wait(300);
    expect(reloaded.phase()).toBe('playing');
  });
});

describe('a match', () => {
  it("has the player on the left, moves at once on a slow line, and ends in the room's result and a rematch", async () => {
    const { page, rival } = await startMatch({ viewerUrl: '/match/' });
    page.wire.delayMs = () => 200;
    expect(page.names()).toEqual(['You', '<b>Eva</b>']);
    const { x } = activePiece(page.game())!;
    tap('ArrowLeft');
    expect(activePiece(page.game())!.x).toBe(x - 1);

    rival.play(5, 150);
    for (let tries = 0; tries < 200 && !incomingRows(page.game()); tries++) await wait(100);
    expect(incomingRows(page.game())).toBeGreaterThan(0);
    for (let drops = 0; drops < 40 && page.phase() === 'playing'; drops++) {
      tap('Space');
      await wait(100);
    }
    await wait(1200);
    const [{ record, id }] = server.results;
    const view = rival.view();
    expect(page.results).toEqual([
      {
        player: 1,
        winner: 0,
        wins: [1, 0],
        rounds: view.rounds,
        forfeitedBy: null,
        names: ['<b>Eva</b>', ''],
        record,
      },
    ]);
    expect(verifyMatch(record!).ok).toBe(true);
    expect(page.card()).toContain('You lose0 : 1');
    // In a tab of its own, so that the player stays for the rematch.
    expect(screen.getByText('Watch').closest('a')).toMatchObject({
      search: `?match=${id}`,
      hash: `#${record}`,
      target: '_blank',
    });

    rival.client.setReady(true);
    await wait(300);
    expect(page.card()).toContain('Your opponent wants a rematch!');
    tap('Enter');
    await wait(2000);
    expect([page.phase(), page.root().dataset.countdown, page.game().pieces]).toEqual(['playing', '3', 0]);
  });

  it('does not pause for a hidden tab, a key or lost focus, and catches up a stall in full', async () => {
    const { page, rival } = await startMatch();
    const { loads } = rival.boards[1];
    tap('p');
    tap('Escape');
    tap('r');
    act(() => page.root().blur());
    await wait(1000);
    setHidden(true);
    await wait(8000);
    expect(rival.view().seats[1]!.presence).toBe('here');
    expect(rival.boards[1].getState().elapsedMs).toBeGreaterThan(8700);

    setHidden(false);
    stall(2000);
    await wait(100);
    expect(page.game()).toMatchObject({ status: 'playing', elapsedMs: expect.closeTo(11_100, -2.5) });
    act(() => page.root().focus());
    tap('Space');
    await wait(1000);
    expect(rival.boards[1]).toMatchObject({ loads });
    expect(rival.boards[1].getState().pieces).toBe(1);
  });

  it('shows both ends of a broken line, and goes on in the same round, even with a key held', async () => {
    const { page, rival, rivalWire } = await startMatch();
    keyDown('ArrowDown');
    page.wire.refusal = 'unreachable';
    act(() => page.wire.cut());
    await wait(5000);
    expect(page.news()).toBe('Connection lost. Reconnecting…');
    page.wire.refusal = undefined;
    await wait(2000);
    expect([page.news(), page.game().status]).toEqual(['', 'playing']);
    expect(rival.view()).toMatchObject({ phase: 'playing', seats: [{}, { presence: 'here' }] });

    rivalWire.refusal = 'unreachable';
    rivalWire.cut();
    await wait(200);
    expect(page.news()).toBe('<b>Eva</b> has dropped, and has 15 s to return.');
    expect(page.said()).toContain('Playing');
    await wait(6100);
    expect(page.news()).toContain('has 9 s to return.');
    await wait(9000);
    await wait(1200);
    expect(page.card()).toContain('You win!0 : 0Did not return in time: <b>Eva</b>');
    expect(page.card()).not.toContain('Rematch');
    expect(page.said()).toBe('');
  });

  it('tells the player when the server shuts down under it', async () => {
    const { page } = await startMatch();
    page.wire.refusal = 'unreachable';
    server.rooms.get(CODE)!.close('shutdown');
    await wait(50);
    await wait(50);
    expect(page.card()).toContain(
      'The server has stopped, and the room has closed. You can start again.Try again',
    );
  });

  it('goes on after a reload that finds the server busy, and leaves no timer behind', async () => {
    const { page, rival } = await startMatch();
    tap('Space');
    await wait(200);
    page.unmount();
    const reloaded = await mountOnline(
      {},
      Object.assign(server.wire(page.wire.player), { refusal: 'busy' as const }),
    );
    reloaded.wire.refusal = undefined;
    await wait(300);
    await wait(100);
    expect(reloaded.game()).toMatchObject({ pieces: 1, status: 'playing' });
    tap('Space');
    await wait(500);
    expect(rival.boards[1].getState().pieces).toBe(2);

    reloaded.unmount();
    rival.close();
    await wait(16_000);
    expect(vi.getTimerCount()).toBe(0);
  });
});
