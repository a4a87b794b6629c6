import { act } from '@testing-library/react';
import { useEffect } from 'react';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { AddonBoundary, useTetrisState } from '../../index.ts';
import { fakeClock, playing, tap, textsOf } from '../../testing/game.tsx';

const broken = new Error('from an add-on');

function FailsInRender() {
  if (useTetrisState((game) => game.pieces)) throw broken;
  return null;
}

function FailsInEffect() {
  const pieces = useTetrisState((game) => game.pieces);
  useEffect(() => {
    if (pieces) throw broken;
  }, [pieces]);
  return null;
}

beforeEach(() => {
  fakeClock();
  vi.spyOn(console, 'error').mockImplementation(() => {});
});

describe.each([FailsInRender, FailsInEffect])('an add-on that %o', (Fails) => {
  it('goes alone: the game and the other add-ons go on, and onError hears of it once', () => {
    const onError = vi.fn();
    const game = playing({ layout: 'full', onError, children: [<Fails key="a" />, <p key="b">Other</p>] });
    ['Space', 'Space'].forEach((key) => tap(key));
    expect([game.state().pieces, onError.mock.calls]).toEqual([2, [[broken]]]);
    expect(textsOf(game.root)).toContain('Other');
  });

  it("is contained in a site's own layout, and reaches window.onerror if nobody listens", () => {
    const game = playing({
      children: (
        <AddonBoundary>
          <Fails />
        </AddonBoundary>
      ),
    });
    tap('Space');
    expect(() => vi.advanceTimersByTime(0)).toThrow(broken);
    expect(game.root).toBeInTheDocument();
  });
});

it('what an add-on puts into the overlay is contained too', () => {
  const onError = vi.fn();
  const game = playing({ layout: 'full', onError });
  act(() => void game.addon.addToOverlay(<FailsInRender />));
  game.play('hardDrop', 'pause');
  expect([textsOf(game.overlay()).at(-1), onError.mock.calls]).toEqual(['Pokračovat', [[broken]]]);
});
