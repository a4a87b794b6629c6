// @vitest-environment node
import { renderToString } from 'react-dom/server';
import { expect, it, vi } from 'vitest';
import { CellGrid, createTetrisStore, Tetris, TetrisProvider, TetrisRoot } from '../../index.ts';

it.each([
  ['the default game', () => <Tetris />],
  ['a compact game that starts itself', () => <Tetris layout="compact" rules="simple" autoStart />],
  ['a timed modern game', () => <Tetris rules="modern" mode="dig" locale="en" theme="auto" patterns />],
  ['a held store', () => <Tetris store={createTetrisStore()} />],
  [
    'a grid of cells',
    () => (
      <TetrisProvider mode="dig">
        <TetrisRoot>
          <CellGrid />
        </TetrisRoot>
      </TetrisProvider>
    ),
  ],
])('a server renders %s ready, the same each time, with no style and no timer', (_, page) => {
  vi.useFakeTimers();
  const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
  const html = renderToString(page());
  expect(html).toContain('data-status="ready"');
  expect(html).not.toMatch(/<style|<script| style=| id=/);
  expect(renderToString(page())).toBe(html);
  expect([vi.getTimerCount(), ...complaints.flatMap((spy) => spy.mock.calls)]).toEqual([0]);
});

it.each([
  ['sprint', '0:00,00'],
  ['ultra', '2:00,00'],
] as const)('a server renders the time of %s, so that its tile is not blank', (mode, time) => {
  expect(renderToString(<Tetris mode={mode} />)).toContain(time);
});
