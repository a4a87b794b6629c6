import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { visitor } from '../../../../../server/src/testing/visitor.ts';
import { Ranking } from '../../../leaderboard.ts';
import { connect, SERVER } from '../testing/page.tsx';

const rows = () =>
  screen.queryAllByRole('listitem').map(({ textContent }) => textContent!.replace(/[\d,]+$/, ''));

/** Makes the page ask at once, until it shows `expected`. */
const expectRows = (expected: string[]) =>
  waitFor(() => {
    fireEvent(window, new Event('online'));
    expect(rows()).toEqual(expected);
  });

it('follows its board, shows who has moved up, and keeps its rows while the server is away', async () => {
  const network = connect();
  const [eva, jan, ota] = [visitor(network.home), visitor(network.home), visitor(network.home)];
  await eva.enter({ name: '<b>Eva</b>' });
  await jan.enter({ name: 'Jan', pieces: 12 });
  render(<Ranking server={SERVER} locale="en" />);
  await expectRows(['1Jan', '2<b>Eva</b>']);

  await eva.enter({ name: '<b>Eva</b>', pieces: 28 });
  await screen.findByRole('img', { name: 'Up 1 place' });
  network.isUp = false;
  fireEvent(window, new Event('online'));
  await screen.findByText(/Reconnecting/);
  expect(rows()).toHaveLength(2);

  await ota.enter({ name: 'Ota' });
  network.isUp = true;
  await expectRows(['1<b>Eva</b>', '2Jan', '3OtaNew']);
  expect(screen.queryByText(/Reconnecting/)).toBeNull();
});

it("counts down by the server's clock, and hides the QR code once the board has closed", async () => {
  const closesAt = '2027-03-03T12:05:00.000Z';
  let now = '2027-03-03T12:00:00.000Z';
  vi.stubGlobal('fetch', async () =>
    Response.json({ board: { rankedBy: 'score', closesAt }, entries: [], now }),
  );
  render(<Ranking locale="en" joinUrl="/play/" />);
  await waitFor(() => expect(screen.getByRole('timer')).toHaveTextContent(/^Ends in0[45]:\d\d$/));
  expect(screen.getByRole('link')).toHaveAttribute('href', `${location.origin}/play/`);
  screen.getByRole('img', { name: 'Scan and play' });

  now = '2027-03-03T12:05:02.000Z';
  fireEvent(window, new Event('online'));
  await screen.findByText('Closed');
  expect(screen.queryByRole('img')).toBeNull();
});

it('reads the ladder', async () => {
  connect();
  render(<Ranking server={SERVER} locale="en" ladder />);
  await screen.findByText(/It takes five quick matches/);
});

it('asks nothing in a hidden tab or after it is gone', async () => {
  vi.useFakeTimers();
  const fetch = vi.fn(async () => Response.error());
  vi.stubGlobal('fetch', fetch);
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  const { unmount } = render(<Ranking />);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(fetch).not.toHaveBeenCalled();

  hidden.mockReturnValue(false);
  fireEvent(document, new Event('visibilitychange', { bubbles: true }));
  unmount();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(fetch).toHaveBeenCalledTimes(1);
});

it('renders on a server, and names a wrong prop', () => {
  expect(renderToString(<Ranking joinUrl="/" />)).toContain('Žebříček');
  expect(() => renderToString(<Ranking limit={0} />)).toThrow('<Ranking limit> must be');
});
