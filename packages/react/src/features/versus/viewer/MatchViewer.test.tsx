import { act, fireEvent, render, screen } from '@testing-library/react';
import { createMatch, createMatchRecord, createReplay, reduceMatch } from 'kostky/engine';
import { MatchViewer, type MatchViewerProps } from 'kostky/versus';
import { Review } from 'kostky/training';
import { StrictMode } from 'react';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { fakeClock, tap, wait } from '../../../testing/game.tsx';
import { botMatch } from '../testing/matches.ts';

const { match, record } = botMatch();

function open(props: Partial<MatchViewerProps> = {}) {
  const { container } = render(<MatchViewer record={record} locale="en" autoFocus {...props} />, {
    wrapper: StrictMode,
  });
  const all = (selector: string) => [...container.querySelectorAll(selector)].map((it) => it.textContent);
  return {
    names: () => all('.kostky-plate'),
    card: () => all('.kostky-match-card')[0],
    figures: () => all('[data-stat]:not([data-stat=time])').map(Number),
  };
}

const figuresOf = (round: number) =>
  match.rounds[round]!.figures.flatMap(({ attack, pieces, elapsedMs }) => [
    Math.round((attack * 60_000) / elapsedMs),
    expect.closeTo((pieces * 1000) / elapsedMs, 1),
  ]);

beforeEach(fakeClock);

it('plays both sides of each round to the figures of the match, also after seeking', () => {
  const viewer = open({ autoPlay: true });
  wait(4000);
  const early = viewer.figures();
  expect(early[1]).toBeGreaterThan(early[3]!);
  expect(early[3]).toBeGreaterThan(0);
  tap('Home');
  expect(viewer.figures()).toEqual([0, 0, 0, 0]);
  tap('End');
  expect(viewer.card()).toBe('Player 1 takes the round1 : 0');
  expect(viewer.figures()).toEqual(figuresOf(0));

  wait(2200);
  screen.getByText('Round 2', { selector: '[aria-pressed=true] *' });
  for (let faster = 0; faster < 3; faster++) tap('ArrowUp');
  while (!viewer.card()) wait(1000);
  expect(viewer.card()).toBe('Player 1 wins!2 : 0');
  expect(viewer.figures()).toEqual(figuresOf(1));

  fireEvent.click(screen.getByText('Round 1'));
  expect([viewer.card(), viewer.figures()]).toEqual([undefined, [0, 0, 0, 0]]);
});

it('finds the match and the bot in a quoted link', () => {
  const link = `Look: https://example.org/zaznam/#${record}&bot=10 Bye`.replace(/.{60}/g, '$&\r\n> ');
  expect(open({ record: link }).names()).toEqual(['Player 1', 'Bot, strength 10']);
});

it('shows names as text', () => {
  expect(open({ names: ['<b>A</b>', 'B'] }).names()).toEqual(['<b>A</b>', 'B']);
});

it.each([
  ['hello', 'not the record of a match'],
  [record.slice(0, 300), 'missing'],
])('explains bad record %#', (bad, reason) => {
  open({ record: bad });
  expect(screen.getByRole('alert')).toHaveTextContent(reason);
});

describe('a stored match', () => {
  const id = 'a'.repeat(24);
  const standings = ['Eva', 'Ota', ''].map((name, index) => ({ place: index + 1, name }));

  async function openStored(answer: () => Response, props: Partial<MatchViewerProps> = {}) {
    const fetched = vi.spyOn(globalThis, 'fetch').mockImplementation(async () => answer());
    onTestFinished(() => fetched.mockRestore());
    const viewer = open({
      record: undefined,
      server: 'https://example.org/game',
      match: `/watch/?match=${id}`,
      ...props,
    });
    for (let turn = 0; turn < 20 && screen.queryByText('Loading the match…'); turn++)
      await act(() => vi.advanceTimersByTimeAsync(1));
    expect(fetched.mock.calls[0][0]).toBe(`https://example.org/game/api/matches/${id}`);
    return viewer;
  }

  it('names its players, and says that it ended by forfeit', async () => {
    const started = reduceMatch(reduceMatch(createMatch(), { type: 'start' }), { type: 'tick', ms: 500 });
    const duels = [
      {
        players: [1, 0],
        stage: 0,
        record: createMatchRecord(reduceMatch(started, { type: 'forfeit', player: 0 })),
      },
    ];
    const viewer = await openStored(() => Response.json({ match: { id, standings, duels } }));
    tap('End');
    expect([viewer.names(), viewer.card()]).toEqual([
      ['Ota', 'Eva'],
      'Eva wins!0 : 0Lost by forfeit: \u2068Ota\u2069',
    ]);
  });

  it('plays any two games of a race, to the end of the longer', async () => {
    const replays = [1000, 2000, 3000].map((ms) =>
      createReplay({}, [{ type: 'start' }, { type: 'tick', ms }]),
    );
    const viewer = await openStored(() => Response.json({ match: { id, standings, replays } }));
    expect(viewer.names()).toEqual(['2. Ota', '1. Eva']);
    fireEvent.change(screen.getByLabelText('Player 1'), { target: { value: 2 } });
    expect(viewer.names()).toEqual(['3. Player 3', '2. Ota']);
    fireEvent.change(screen.getByLabelText('Player 1'), { target: { value: 1 } });
    expect([1, 2].map((side) => screen.getByLabelText<HTMLSelectElement>(`Player ${side}`).value)).toEqual([
      '1',
      '2',
    ]);
  });

  it('opens with the game of the player that its link names, also in the review', async () => {
    const replays = [3000, 2000, 1000].map((ms) =>
      createReplay({}, [{ type: 'start' }, { type: 'tick', ms }]),
    );
    const viewer = await openStored(() => Response.json({ match: { id, standings, replays } }), {
      match: `/watch/?match=${id}&player=3`,
      children: <Review />,
    });
    expect(viewer.names()).toEqual(['1. Eva', '3. Player 3']);
    fireEvent.click(screen.getByText('Review'));
    expect(screen.getByRole('button', { name: '3. Player 3' })).toHaveAttribute('aria-pressed', 'true');
  });

  it('is explained if the server has none, unless there is a record to play', async () => {
    const unknown = () => Response.json({ reason: 'unknownMatch' }, { status: 404 });
    await openStored(unknown);
    expect(screen.getByRole('alert')).toHaveTextContent('no such match');
    expect((await openStored(unknown, { record })).names()).toEqual(['Player 1', 'Player 2']);
  });
});
