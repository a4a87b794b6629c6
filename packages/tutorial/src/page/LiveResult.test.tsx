import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { run as runKeys } from '../steps/08-keys.ts';
import type { Run } from './lesson.ts';
import { LiveResult } from './LiveResult.tsx';

const show = (run: Run) => render(<LiveResult run={run} result="" keys={['ArrowLeft']} />);
const click = (name: string) => act(async () => screen.getByText(name).click());
const firstMovingSquare = () =>
  [...document.querySelectorAll('.square')].findIndex((square) => square.matches('.moving'));

beforeEach(() => vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] }));
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

it('waits for Run, and then gives the result the focus', async () => {
  show(runKeys);
  expect(screen.queryByRole('group')).toBeNull();
  await click('Run');
  expect(document.activeElement).toBe(screen.getByRole('group', { name: 'Result' }));
});

it('steers by the arrow buttons, and starts afresh on a second Run', async () => {
  show(runKeys);
  await click('Run');
  await click('←');
  expect(firstMovingSquare()).toBe(3);
  await click('Run');
  expect([firstMovingSquare(), vi.getTimerCount()]).toEqual([4, 1]);
});

it('leaves nothing running after Reset, or after leaving the page', async () => {
  const { unmount } = show(runKeys);
  await click('Run');
  await click('Reset');
  expect([screen.queryByRole('group'), vi.getTimerCount()]).toEqual([null, 0]);
  await click('Run');
  await act(async () => unmount());
  expect(vi.getTimerCount()).toBe(0);
});

it('shows an error thrown at the start, and stops what had begun', async () => {
  show((stage, stop) => {
    runKeys(stage, stop);
    throw new TypeError('grid is not defined');
  });
  await click('Run');
  expect(screen.getByRole('alert').textContent).toContain('TypeError: grid is not defined');
  expect(vi.getTimerCount()).toBe(0);
});

it('shows an error thrown later', async () => {
  show(runKeys);
  await click('Run');
  fireEvent(window, new ErrorEvent('error', { error: new RangeError('too deep') }));
  expect(screen.getByRole('alert').textContent).toContain('RangeError: too deep');
});
