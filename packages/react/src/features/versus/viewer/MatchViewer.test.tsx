import { fireEvent, render, screen } from '@testing-library/react';
import { MatchViewer, type MatchViewerProps } from 'kostky/versus';
import { StrictMode } from 'react';
import { beforeEach, expect, it } from 'vitest';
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
