import { fireEvent } from '@testing-library/react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { Leaderboard } from '../../leaderboard.ts';
import { tap } from '../../testing/tab.tsx';
import { connect, nameField, open, playToTheEnd, SERVER } from './testing/page.tsx';

async function finishGame() {
  connect();
  const tab = await open();
  vi.useFakeTimers({ toFake: ['performance'] });
  tab.controls.focus();
  playToTheEnd(tab);
  return tab;
}

beforeEach(() => localStorage.clear());

describe('while the overlay asks for a name', () => {
  it.each(['r', 'R', 'Ř', 'Dead'])('the key %s goes to the field', async (key) => {
    const tab = await finishGame();
    expect(fireEvent.keyDown(tab.root, { key })).toBe(true);
    expect(nameField(tab)).toHaveFocus();
    expect(tab.state().status).toBe('over');
  });

  it('moves that go on after the end stay out of the field, and Enter plays again', async () => {
    const tab = await finishGame();
    for (const key of [' ', 'ArrowLeft', ' ', ' ']) {
      vi.advanceTimersByTime(400);
      tap(tab.root, key);
    }
    tap(tab.root, 'z', 'x');
    expect(tab.root).toHaveFocus();
    tap(tab.root, 'Enter');
    expect(tab.state().status).toBe('playing');
  });

  it("a move's letter begins a name after a pause", async () => {
    const tab = await finishGame();
    vi.advanceTimersByTime(600);
    tap(tab.root, 'Z');
    expect(nameField(tab)).toHaveFocus();
  });

  it('Escape in the field gives R back to the game', async () => {
    const tab = await finishGame();
    tap(nameField(tab), 'Escape');
    expect(tab.root).toHaveFocus();
    tap(tab.root, 'r');
    expect(tab.state().status).toBe('playing');
  });

  it.each([
    ['document', true],
    ['focus', false],
  ] as const)('a letter typed on the page with keyScope %s goes to the field: %s', async (keyScope, goes) => {
    const tab = await finishGame();
    tab.update(
      <>
        <Leaderboard server={SERVER} board="classic" />
        <></>
      </>,
      { keyScope },
    );
    tab.root.blur();
    tap(document.body, 'r');
    expect(document.activeElement === nameField(tab)).toBe(goes);
    expect(tab.state().status).toBe('over');
  });
});
