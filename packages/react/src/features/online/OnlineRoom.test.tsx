import { act, fireEvent, render, within } from '@testing-library/react';
import { OnlineRoom, type OnlineRoomProps } from 'kostky/online';
import { Review } from 'kostky/training';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { createLocalServer, type LocalServer } from '../../../../server/src/online/testing/local-server.ts';
import { openPage } from '../../../../server/src/online/testing/page.ts';
import { click, fakeClock, setHidden, tap } from '../../testing/game.tsx';
import { BackendContext } from './backend.ts';

/** That of a server's first room. */
const CODE = 'KSTK2B';

let server: LocalServer;

beforeEach(() => {
  fakeClock();
  sessionStorage.clear();
  localStorage.clear();
  server = createLocalServer({ maxWatchers: 20 });
});

/** In short steps, since a screen's effects run only between them. */
async function wait(ms: number) {
  for (let left = ms; left > 0; left -= 250)
    await act(() => vi.advanceTimersByTimeAsync(Math.min(250, left)));
}

async function mountRoom(props: Partial<OnlineRoomProps> = {}, wire = server.wire()) {
  const onRoundOver = vi.fn();
  const openBackend = () => ({ transport: wire, identify: async () => {} });
  const { container, unmount } = render(
    <BackendContext.Provider value={openBackend}>
      <OnlineRoom
        server="https://example.org"
        locale="en"
        id={wire.player}
        onRoundOver={onRoundOver}
        {...props}
      />
    </BackendContext.Provider>,
    { wrapper: StrictMode },
  );
  await wait(300);
  const root = container.querySelector<HTMLElement>('[data-phase]')!;
  const all = (selector: string) =>
    [...root.querySelectorAll(selector)].map((it) => it.textContent!.replace(/[\u2068\u2069]/g, ''));
  async function press(text: string) {
    click(within(root).getByText(text).closest('button')!);
    await wait(250);
  }
  async function until(isSo: () => unknown) {
    for (let turn = 0; turn < 400 && !isSo(); turn++) await wait(250);
  }
  return { wire, root, unmount, onRoundOver, all, press, until, phase: () => root.dataset.phase };
}

it('renders on a server, and refuses a view that is none', () => {
  expect(renderToString(<OnlineRoom server="/" />)).toContain('data-phase="lobby"');
  expect(() => renderToString(<OnlineRoom server="/" view={'tv' as never} />)).toThrow(
    '"player" or "screen"',
  );
});

it('takes a host two clicks and a guest a name, and tells every page the stored standings once', async () => {
  const host = await mountRoom();
  await host.press('Make a room and show it');
  expect([host.phase(), host.all('.kostky-join-code')]).toEqual(['waiting', ['KST\u00a0K2B']]);
  const guest = await mountRoom({
    room: `https://example.org/?room=${CODE}`,
    viewerUrl: '/watch/',
    children: <Review />,
  });
  fireEvent.input(within(guest.root).getByLabelText('Your name'), { target: { value: 'Eva' } });
  await guest.press('Join');
  const [ota, iva] = ['Ota', 'Iva'].map((name) => openPage(server.wire(), CODE, { name }));
  const screen = await mountRoom({ room: CODE, view: 'screen' });
  const stream = await mountRoom({ room: `?stream=${server.rooms.get(CODE)!.state.settings.streamKey}` });
  expect([screen.all('.kostky-roster bdi'), stream.all('.kostky-join')]).toEqual([['Eva', 'Ota', 'Iva'], []]);

  await host.press('Start the game');
  await wait(3200);
  const pages = [host, guest, screen, stream];
  expect(pages.map(({ root }) => [root.dataset.phase, root.dataset.status])).toEqual(
    [undefined, 'playing', undefined, undefined].map((status) => ['playing', status]),
  );
  act(() => guest.root.focus());
  tap('t');
  await wait(500);
  expect(guest.all('.kostky-strip-figure, .kostky-aim bdi, .kostky-aim-name')).toEqual([
    '3/3',
    'Ota',
    'Payback',
  ]);

  for (let drops = 0; drops < 30; drops++) {
    tap('Space');
    await wait(110);
  }
  await guest.until(() => guest.all('.kostky-overview').length);
  expect([guest.all('.kostky-room-news'), screen.all('.kostky-happenings > div')[1]]).toEqual([
    ['Your place: 3 of 3'],
    'Eva is out',
  ]);
  await guest.press('Iva');
  expect(guest.root.querySelector('.kostky-watching [aria-label=Iva]')).not.toBeNull();

  iva.throwAway();
  await host.until(() => host.all('.kostky-podium').length);
  const standings = ['Ota', 'Iva', 'Eva'].map((name, index) => ({ place: index + 1, name }));
  for (const page of pages) {
    expect(page.onRoundOver.mock.calls).toEqual([[{ id: server.results[0].id, standings }]]);
    expect(page.all('.kostky-running-table tbody tr')).toEqual(['#1Ota+22', '#2Iva+11', '#3Eva+00']);
  }
  await guest.until(() => guest.all('.kostky-podium').length);
  expect(guest.root.querySelector('a')!.getAttribute('href')).toBe(
    `/watch/?match=${server.results[0].id}&player=3`,
  );
  await guest.press('Review');
  await guest.until(() => guest.all('.kostky-coach-summary').length);
  expect(within(guest.root).getByText('Your move')).toBeInTheDocument();
  click(within(guest.root).getByLabelText('Close'));

  await host.press('Play again');
  await wait(3200);
  expect([guest.root.dataset.status, ota.state().isPlaying]).toEqual(['playing', true]);
});

it('keeps the room for a host who reloads, who mends an insult in two taps', async () => {
  const first = await mountRoom();
  await first.press('Make a room and play too');
  const rude = openPage(server.wire(), CODE, { name: 'Insult' });
  first.unmount();
  const host = await mountRoom({}, first.wire);
  await host.press('Insult');
  await host.press('Hide the name');
  expect([host.all('.kostky-roster bdi'), rude.view().seats[1].name]).toEqual([['Player 1', 'Player 2'], '']);
});

it('lets a lone visitor play a knock-out against bots, and leaves no timer behind', async () => {
  const host = await mountRoom({ name: 'Eva' });
  await host.press('Make a room and play too');
  expect(host.all('.kostky-awaited')[0]).toContain('It takes two');
  for (const button of ['Knock-out', 'Add a bot', 'Add a bot', 'Add a bot', 'Start the game'])
    await host.press(button);
  await wait(3200);
  expect([host.all('.kostky-plate > bdi')[0], host.root.querySelectorAll('[data-status]').length]).toEqual([
    'Eva',
    0,
  ]);
  expect(host.root.dataset.status).toBe('playing');
  fireEvent.click(within(host.root).getByLabelText('Resign'));
  await host.press('Really resign?');
  await host.until(() => host.all('.kostky-bracket').length);
  expect(host.all('.kostky-pairing [data-result=lost]')).toEqual(['Eva']);
  host.unmount();
  server.rooms.get(CODE)!.close('idle');
  await wait(500);
  // The room's own tick.
  expect(vi.getTimerCount()).toBe(1);
});

it('keeps the controls for a screen that has made its room and reloads', async () => {
  const first = await mountRoom({ view: 'screen' });
  await first.press('Make a room and show it');
  first.unmount();
  const screen = await mountRoom({ view: 'screen' }, first.wire);
  await screen.press('Add a bot');
  expect(screen.all('.kostky-roster bdi')).toEqual(['Robot']);
});

it('keeps the invitation of a guest who finds the room locked', async () => {
  const host = openPage(server.wire(), 'group');
  await wait(50);
  host.send({ type: 'lock', isLocked: true });
  await wait(50);
  const guest = await mountRoom({ room: CODE, autoJoin: true });
  await wait(250);
  expect(guest.all('[role=alert]')[0]).toContain('The room is locked');
  host.send({ type: 'lock', isLocked: false });
  await wait(50);
  await guest.press('Join');
  expect(guest.all('.kostky-roster bdi')).toHaveLength(2);
});

it('holds a wake lock while it is in a room', async () => {
  const release = vi.fn();
  const request = vi.fn(async () => ({ release }));
  Object.assign(navigator, { wakeLock: { request } });
  onTestFinished(() => void Reflect.deleteProperty(navigator, 'wakeLock'));
  const host = await mountRoom();
  await host.press('Make a room and show it');
  setHidden(true);
  setHidden(false);
  fireEvent.click(within(host.root).getByLabelText('Leave'));
  await host.press('Really leave?');
  expect([request.mock.calls.length, release.mock.calls.length, host.phase()]).toEqual([2, 1, 'lobby']);
});
