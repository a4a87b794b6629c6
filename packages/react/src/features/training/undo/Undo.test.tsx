import { act, fireEvent } from '@testing-library/react';
import { formatBoard, heldPiece, verifyReplay } from 'kostky/engine';
import { Undo } from 'kostky/training';
import { beforeEach, expect, it, vi } from 'vitest';
import { Saves, type TetrisProps } from '../../../index.ts';
import { openTab, tap, wait } from '../../../testing/tab.tsx';

function open(props?: TetrisProps) {
  const tab = openTab(<Undo />, { rules: 'modern', seed: 1, ...props });
  const isOff = (name: string) => tab.page.getByRole('button', { name }).hasAttribute('aria-disabled');
  tab.play('start');
  return { ...tab, isOff, board: () => formatBoard(tab.state()) };
}

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
});

it('goes back to the first piece and forward again, through the same boards', () => {
  const game = open();
  const boards = [game.board()];
  for (const move of ['left', 'hold', 'right', 'rotateCw'] as const) {
    game.play(move, 'hardDrop');
    boards.push(game.board());
  }
  const step = (key: string) => (tap(game.root, key), game.board());
  expect([...'uuuuu'].map(step)).toEqual([3, 2, 1, 0, 0].map((index) => boards[index]));
  expect([heldPiece(game.state()), game.isOff('Zpět'), game.isOff('Vpřed')]).toEqual([null, true, false]);
  expect([...'iiiii'].map(step)).toEqual([1, 2, 3, 4, 4].map((index) => boards[index]));
  expect(game.state().status).toBe('playing');
});

it('leaves an assisted game with a valid replay, also where gravity locked the pieces', () => {
  const game = open({ startLevel: 10 });
  const onEnd = vi.fn();
  game.addon.onGameEnd(onEnd);
  wait(6000);
  const { pieces } = game.state();
  tap(game.root, 'u', 'u');
  expect(game.state().pieces).toBe(pieces - 2);
  game.play('left');
  game.finish();
  const { score, elapsedMs } = game.state();
  expect(onEnd).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ assisted: true }));
  expect(verifyReplay(game.controls.getReplay()!)).toMatchObject({ value: { score, elapsedMs } });
});

it('plays on after a top-out, counting in, and can redo that too', () => {
  const onGameOver = vi.fn();
  const game = open({ countdownMs: 900, onGameOver });
  game.finish();
  const { pieces } = game.state();
  fireEvent.click(game.page.getByRole('button', { name: 'Zpět' }));
  expect(game.addon.getSession().countdown).toBe(3);
  wait(900);
  expect(game.state()).toMatchObject({ status: 'playing', pieces: pieces - 1 });
  tap(game.root, 'i');
  expect(game.state()).toMatchObject({ status: 'over', pieces });
  expect(onGameOver.mock.calls.map(([result]) => result.assisted)).toEqual([false, true]);
});

it('gives back the piece that was in play when the time ran out', () => {
  const game = open({ goal: { ms: 1000 } });
  game.play('hardDrop');
  wait(1000);
  tap(game.root, 'u');
  expect(game.state()).toMatchObject({ status: 'playing', pieces: 1, elapsedMs: 0 });
});

it.each(['hardDrop', 'restart'] as const)('has nothing to redo after a %s', (action) => {
  const game = open();
  game.play('hardDrop', 'hardDrop', 'hardDrop');
  tap(game.root, 'u', 'u');
  game.play(action);
  expect(game.isOff('Vpřed')).toBe(true);
});

it("leaves a bot's game alone", () => {
  const game = open();
  act(() => (['restart', 'hardDrop'] as const).forEach((type) => game.addon.drive('bot', { type })));
  tap(game.root, 'u');
  expect([game.state().pieces, game.isOff('Zpět')]).toEqual([1, true]);
});

it('keeps one save, and reaches back into a game of an earlier visit', () => {
  const addons = [<Undo key="undo" />, <Saves key="saves" storageKey="site" />];
  const first = openTab(addons);
  first.play('start', 'hardDrop', 'hardDrop', 'hardDrop');
  tap(first.root, 'u');
  first.close();
  expect(localStorage).toHaveLength(1);
  const second = openTab(addons);
  expect([second.state().pieces, second.addon.getSession().assisted]).toEqual([2, true]);
  tap(second.root, 'u');
  expect(second.state().pieces).toBe(1);
});
