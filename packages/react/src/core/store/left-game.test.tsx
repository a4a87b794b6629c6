import { act, screen } from '@testing-library/react';
import { verifyReplay } from 'kostky/engine';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { click, fakeClock, LAYOUTS, playing, tap, wait } from '../../testing/game.tsx';

beforeEach(fakeClock);

const offer = () => screen.queryByText('Vrátit hru')?.closest('button') ?? null;

/** Spreads pieces over the board, so that they do not top out. */
function place(count: number) {
  for (let piece = 0; piece < count; piece++) {
    for (let shift = 0; shift < 4; shift++) tap(piece % 2 ? 'ArrowLeft' : 'ArrowRight');
    tap('Space');
  }
}

describe('after a stray R, with no add-on', () => {
  it.each([...LAYOUTS, 'arena', undefined])('the layout %s leads back to the very game', (layout) => {
    const game = playing({ layout });
    place(2);
    const replay = game.controls.getReplay();
    tap('r');
    expect(game.state()).toMatchObject({ status: 'playing', pieces: 0 });
    click(offer()!);
    expect([game.status(), game.controls.getReplay(), offer()]).toEqual(['paused', replay, null]);
    expect(game.root).toHaveFocus();
    tap('Enter');
    place(1);
    expect(verifyReplay(game.controls.getReplay()!)).toMatchObject({ value: { pieces: 3 } });
  });

  it('a paused game comes back by Backspace, and ends with one result', () => {
    const onGameOver = vi.fn();
    const game = playing({ onGameOver, goal: { pieces: 3 } });
    place(2);
    tap('p');
    tap('r');
    tap('Backspace');
    act(game.controls.resume);
    place(1);
    expect(onGameOver).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ pieces: 3 }));
  });

  it('the way back outlasts a player who has walked away, and a second R', () => {
    const game = playing();
    place(3);
    tap('r');
    place(1);
    tap('r');
    wait(600_000);
    expect(game.status()).toBe('over');
    tap('Backspace');
    expect(game.state()).toMatchObject({ status: 'paused', pieces: 3 });
  });

  it('the way back goes once the player has steered ten pieces', () => {
    playing({ rules: 'modern' });
    place(1);
    tap('r');
    place(9);
    expect(offer()).not.toBeNull();
    place(1);
    expect(offer()).toBeNull();
  });

  it('nothing is offered for a game with no lock, or one that had ended', () => {
    playing({ goal: { pieces: 1 } });
    tap('r');
    place(1);
    tap('r');
    expect(offer()).toBeNull();
  });
});
