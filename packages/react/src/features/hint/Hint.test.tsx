import { act, fireEvent } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { Hint, type HintProps, type TetrisProps } from '../../index.ts';
import { openTab, tap } from '../../testing/tab.tsx';

// What it paints is tested in a browser.
function open(props?: HintProps, game?: TetrisProps) {
  const tab = openTab(<Hint {...props} />, game);
  const button = tab.page.getByRole('button', { name: 'Nápověda' });
  return {
    ...tab,
    button,
    isOn: () => button.getAttribute('aria-pressed') === 'true',
    isAssisted: () => tab.addon.getSession().assisted,
  };
}

beforeEach(() => void vi.useFakeTimers());

it('marks the game as assisted for good, and makes no move', () => {
  const onGameOver = vi.fn();
  const game = open({}, { onGameOver });
  game.play('start');
  const before = game.state();
  tap(game.root, 'H');
  expect(game.isOn()).toBe(true);
  expect(game.state()).toBe(before);
  fireEvent.click(game.button);
  expect(game.isOn()).toBe(false);
  game.finish();
  expect(onGameOver).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ assisted: true }));
});

it('marks nothing until it has shown a place', () => {
  const game = open();
  game.play('start', 'pause');
  tap(game.root, 'h', 'h', 'p');
  expect(game.isAssisted()).toBe(false);
  tap(game.root, 'p', 'h', 'p');
  expect(game.isAssisted()).toBe(true);
});

it.each(['over', 'restarted'])('turns off once the game is %s, so that the next one is ranked', (end) => {
  const game = open();
  tap(game.root, 'h', 'Enter');
  expect(game.isAssisted()).toBe(true);
  if (end === 'over') game.finish();
  game.play('restart', 'hardDrop');
  expect([game.isOn(), game.isAssisted()]).toEqual([false, false]);
});

it("waits through a bot's game for the player's", () => {
  const game = open();
  act(() => game.addon.drive('bot', { type: 'start' }));
  tap(game.root, 'h', 'Enter');
  expect([game.isOn(), game.isAssisted()]).toEqual([true, true]);
});

it('takes other keys, and lists those that the game leaves it', () => {
  const game = open({ keys: ['x', 'q'] });
  tap(game.root, 'h', 'x');
  expect(game.isOn()).toBe(false);
  tap(game.root, 'q');
  expect(game.isOn()).toBe(true);
  expect(
    game.page.getByText('Nápověda', { selector: ':not(button) > span' }).parentElement,
  ).toHaveTextContent(/^NápovědaQ$/);
});

it('names a bad prop', () => {
  expect(() => open({ keys: [1] as never })).toThrow('<Hint keys> must be an array of key names');
});
