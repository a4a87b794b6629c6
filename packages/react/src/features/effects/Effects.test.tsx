import { act } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Board, Effects } from '../../index.ts';
import { fakeClock, LAST_PIECE, playing, rowsReady, tap, wait } from '../../testing/game.tsx';

let played: { name: string; keyframes: Record<string, unknown[]> }[];

beforeEach(() => {
  fakeClock();
  played = [];
  HTMLElement.prototype.animate = function (keyframes) {
    played.push({ name: this.className.split(' ')[0]!.replace('kostky-', ''), keyframes } as never);
    return { cancel() {} } as Animation;
  };
});
afterEach(() => void Reflect.deleteProperty(HTMLElement.prototype, 'animate'));

const open = (props = {}, extra = false) =>
  playing({
    rules: 'modern',
    ...props,
    children: (
      <>
        <Board />
        <Effects />
        {extra && <Effects />}
      </>
    ),
  });
const count = (name: string) => played.filter((it) => it.name === name).length;
const firstOffset = () => `${played[0]!.keyframes.transform![1]}`.match(/-?[\d.]+/g)!.map(Number);

it('gives under a drop, as far as the strength of effects says', () => {
  const game = open();
  game.play('hardDrop');
  const [, full] = firstOffset();
  played = [];
  act(() => game.preferences().setChanges({ effects: 0.5 }));
  game.play('restart', 'hardDrop');
  expect(full).toBeGreaterThan(0);
  expect(firstOffset()[1]).toBeCloseTo(full! / 2);
});

it('gives against a wall, and not in the open', () => {
  open();
  tap('ArrowLeft');
  tap('ArrowLeft');
  expect(played).toEqual([]);
  tap('ArrowLeft');
  expect([count('board'), Math.sign(firstOffset()[0]!)]).toEqual([1, -1]);
});

it('bursts four rows and names them, once, with transform and opacity alone', () => {
  const game = open({ setup: rowsReady(4) }, true);
  game.play('hardDrop');
  expect([count('shard'), game.root.querySelector('.kostky-banner')!.textContent]).toEqual([24, '4 řádky']);
  const properties = new Set(played.flatMap(({ keyframes }) => Object.keys(keyframes)));
  expect([...properties].sort()).toEqual(['offset', 'opacity', 'transform']);
});

it('glows during a combo, and flashes no more than three times a second', () => {
  const game = open({ setup: { board: `G.........\n${'GGGG..GGGG\n'.repeat(8)}`, queue: 'OOOOT' } });
  const heat = () => Number(game.root.querySelector<HTMLElement>('.kostky-heat')!.style.opacity);
  game.play('hardDrop', 'hardDrop');
  const second = heat();
  expect([second > 0, count('shard')]).toEqual([true, 12]);
  wait(400);
  game.play('hardDrop');
  expect([heat() > second, count('shard')]).toEqual([true, 24]);
  game.play('restart');
  expect(heat()).toBe(0);
});

it('has one ending for a top-out and another for a win', () => {
  open({ setup: LAST_PIECE }).play('hardDrop');
  expect([count('curtain'), count('shard')]).toEqual([1, 0]);
  played = [];
  open({ goal: { pieces: 1 } }).play('hardDrop');
  expect([count('curtain'), count('shard') > 0]).toEqual([0, true]);
});

it('does nothing at strength 0, or under reduced motion', () => {
  const game = open({ setup: rowsReady(4) });
  act(() => game.preferences().setChanges({ effects: 0 }));
  game.play('hardDrop');
  vi.stubGlobal('matchMedia', () => Object.assign(new EventTarget(), { matches: true }));
  open({ setup: rowsReady(4) }).play('hardDrop');
  expect(played).toEqual([]);
});
