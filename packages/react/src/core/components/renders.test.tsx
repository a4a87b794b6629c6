import { act } from '@testing-library/react';
import { Profiler } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { CellGrid } from '../../index.ts';
import { fakeCanvas, fakeClock, keyDown, LAYOUTS, playing, RULES, tap, wait } from '../../testing/game.tsx';

beforeEach(fakeClock);

/** React keeps on each element the props that it last rendered it with. */
const propsOf = (element: Element) =>
  Object.entries(element).find(([key]) => key.startsWith('__reactProps'))?.[1];

function profiled(props) {
  const onRender = vi.fn();
  const game = playing(props, ({ children }) => (
    <Profiler id="game" onRender={onRender}>
      {children}
    </Profiler>
  ));

  /** The commits during `work`, the figures that were formatted anew, and the elements that rendered again. */
  function measure(work: () => void) {
    const elements = [game.root, ...game.root.querySelectorAll('*')];
    const before = elements.map(propsOf);
    const format = vi.spyOn(Intl.NumberFormat.prototype, 'format', 'get');
    onRender.mockClear();
    work();
    const figures = format.mock.calls.length;
    format.mockRestore();
    const rendered = elements.filter((element, index) => propsOf(element) !== before[index]);
    return { commits: onRender.mock.calls.length, figures, rendered };
  }
  return { ...game, measure };
}

describe.each([...LAYOUTS, 'arena'])('the %s layout', (layout) => {
  it.each(RULES)(
    'commits nothing for a shift or a turn under %s, and paints it on the next frame',
    (rules) => {
      fakeCanvas();
      const game = profiled({ layout, rules });
      const layer = vi.fn();
      act(() => void game.addon.addLayer(layer));
      wait(16);
      layer.mockClear();
      const { commits } = game.measure(() => {
        ['ArrowLeft', 'ArrowUp', 'z', 'a'].forEach((key) => tap(key));
        wait(16);
        expect(layer.mock.calls.map(([, state]) => state)).toEqual([game.state()]);
        keyDown('ArrowRight');
        wait(300);
      });
      expect(game.piece().x).toBeGreaterThan(4);
      expect(commits).toBe(0);
    },
  );

  it.each([
    ['gravity', () => wait(900)],
    ['a soft drop', () => tap('ArrowDown')],
  ])('writes only the score, with no render, for a step by %s', (_, step) => {
    const game = profiled({ layout });
    expect(game.measure(step)).toEqual({ commits: 0, figures: 1, rendered: [] });
    expect(game.stat('score')).toBe('1');
  });

  it('commits nothing for a drop or a hold', () => {
    const game = profiled({ layout, rules: 'modern' });
    expect(game.measure(() => [tap('Space'), tap('c')]).commits).toBe(0);
    expect(game.stat('score')).toBe('38');
  });

  it.each([
    ['sprint', '0:02,00'],
    ['ultra', '1:58,00'],
  ])('commits nothing while the timer of %s runs and the piece falls', (mode, time) => {
    const game = profiled({ layout, mode, rules: 'modern' });
    expect(game.measure(() => [wait(1000), tap('ArrowLeft'), wait(1000)]).commits).toBe(0);
    expect(game.stat('time')).toBe(time);
  });
});

describe('CellGrid', () => {
  it.each([
    ['a shift', 'ArrowLeft', [5, 6, 18, 19]],
    ['a step down', 'ArrowDown', [5, 6, 7]],
    ['a move that the rules lack', 'c', []],
  ])('renders only the rows that %s changes', (_, key, rows) => {
    const setup = { active: { type: 'T', rotation: 0, x: 3, y: 5 } };
    const game = profiled({ setup, children: <CellGrid /> });
    const cells = [...game.root.querySelectorAll('.kostky-cell')];
    const { rendered } = game.measure(() => tap(key));
    const renderedRows = cells.flatMap((cell, index) =>
      rendered.includes(cell) ? Math.floor(index / 10) : [],
    );
    expect([...new Set(renderedRows)]).toEqual(rows);
  });
});
