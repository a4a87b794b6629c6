import { act, fireEvent, render } from '@testing-library/react';
import { beforeEach, describe, expect, it } from 'vitest';
import {
  click,
  fakeClock,
  keyDown,
  LAST_PIECE,
  LAYOUTS,
  mount,
  playing,
  setHidden,
  tap,
  wait,
} from '../../testing/game.tsx';

beforeEach(fakeClock);

const siteButton = (props = {}) => render(<button {...props}>Site</button>).getByText('Site');

describe('leaving the game', () => {
  it.each([
    ['by keyboard', () => siteButton().focus()],
    ['by a click', () => click(siteButton(), 80)],
    ['for nothing', (game) => game.root.blur()],
    ['by hiding the tab', () => setHidden(true)],
  ])('%s pauses it, with nothing held and no catch-up on the way back', (_, leave) => {
    const game = playing();
    keyDown('ArrowLeft');
    leave(game);
    wait(60_000);
    setHidden(false);
    expect(game.status()).toBe('paused');
    act(game.controls.resume);
    keyDown('ArrowLeft', { repeat: true });
    wait(800);
    expect(game.piece()).toMatchObject({ x: 2, y: -1 });
  });

  it.each(['document', 'none'] as const)('with keyScope %s pauses only in a hidden tab', (keyScope) => {
    const game = playing({ keyScope });
    click(siteButton());
    wait(100);
    expect(game.status()).toBe('playing');
    setHidden(true);
    expect(game.status()).toBe('paused');
  });

  it('is not a move of focus within it', () => {
    const game = playing({ layout: 'full' });
    game.button('Restart').focus();
    wait(100);
    expect(game.status()).toBe('playing');
  });

  it.each([
    ['onClick', (controls) => controls.dispatch({ type: 'left' })],
    ['onPointerDown', (controls) => controls.press('left')],
    ['onClick', (controls) => controls.restart()],
  ])('is not a site button that calls the controls in %s', (handler, call) => {
    const game = playing();
    click(siteButton({ [handler]: () => call(game.controls) }), 120);
    wait(100);
    expect(game.status()).toBe('playing');
  });

  it('lets a site button toggle the pause', () => {
    const game = playing();
    const toggle = () => (game.state().status === 'playing' ? game.controls.pause() : game.controls.resume());
    const button = siteButton({ onClick: toggle });
    const statuses = [1, 2, 3].map(() => {
      click(button, 120);
      wait(100);
      return game.status();
    });
    expect(statuses).toEqual(['paused', 'playing', 'paused']);
  });

  it('pauses in spite of an earlier call of the controls', () => {
    const game = playing();
    game.play('left');
    wait(200);
    click(siteButton());
    wait(1);
    expect(game.status()).toBe('paused');
  });

  it('keeps a game from starting in a hidden tab', () => {
    setHidden(true);
    const game = mount({ autoStart: true });
    wait(5000);
    expect(game.state()).toMatchObject({ status: 'paused', elapsedMs: 0 });
  });
});

describe.each(LAYOUTS)('topping out in the %s layout', (layout) => {
  it('keeps the result, the focus and the page still while Space is hammered', () => {
    const game = playing({ layout, setup: LAST_PIECE });
    for (let count = 0; count < 12; count++) {
      expect(tap('Space')).toBe(true);
      wait(120);
    }
    expect(game.status()).toBe('over');
    expect(game.root).toHaveFocus();
    wait(1000);
    expect(tap('Space')).toBe(false);
  });

  it.each([
    [0, 50, 'over'],
    [499, 300, 'over'],
    [500, 50, 'playing'],
  ])('a tap begun after %i ms and held for %i leaves it %s', (delay, held, status) => {
    const names =
      layout === 'full' ? ['Hrát znovu', 'Restart', 'Start/Pauza'] : ['Hrát znovu', 'Start/Pauza'];
    const game = playing({ layout, setup: LAST_PIECE });
    for (const name of names) {
      game.play('restart', 'hardDrop');
      wait(delay);
      click(game.button(name), held);
      expect([name, game.status()]).toEqual([name, status]);
      expect(game.root).toHaveFocus();
    }
  });

  it('lets the keyboard or a screen reader play again at once', () => {
    const game = playing({ layout, setup: LAST_PIECE });
    click(game.pad('left'));
    game.play('hardDrop');
    fireEvent.click(game.button('Hrát znovu'));
    expect(game.status()).toBe('playing');
  });
});
