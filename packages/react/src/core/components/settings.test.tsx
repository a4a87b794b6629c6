import { render } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { classic, modern } from 'kostky/engine';
import { Tetris } from '../../index.ts';
import { fakeClock, keyDown, playing, tap, track, wait } from '../../testing/game.tsx';

beforeEach(fakeClock);
afterEach(() => void vi.unstubAllEnvs());

const quietErrors = () => vi.spyOn(console, 'error').mockImplementation(() => {});

const HARMFUL = [
  [{ rules: 'chess' }, /rules.*classic.*chess/],
  [{ rules: { ...classic, previews: -1 } }, /previews/],
  [{ rules: { ...modern, gravityUs: [0] } }, /gravityUs/],
  [{ mode: 'zen' }, /mode.*endless.*zen/],
  [{ mode: 'dig', setup: { board: 'TTT.......' } }, /setup\.board.*dig/],
  [{ goal: { score: -1 } }, /goal\.score/],
  [{ startLevel: 21 }, /startLevel.*20.*21/],
  [{ startLevel: NaN }, /startLevel.*20/],
  [{ seed: NaN }, /seed/],
  [{ setup: { board: 'GG' } }, /setup\.board/],
] as const;

const HARMLESS = [
  [{ rules: { ...classic, name: 'mine' } }, /rules.*name/],
  [{ messages: { readytitle: 'Go' } }, /messages.*readytitle/],
  [{ messages: { lineCount: { one: 'řádek' } } }, /messages\.lineCount.*other/],
  [{ messages: { score: 5 } }, /messages\.score/],
  [{ gravity: 'no' }, /gravity/],
  [{ layout: 'wide' }, /layout.*compact.*wide/],
  [{ theme: 'blue' }, /theme.*auto.*blue/],
  [{ locale: 'de' }, /locale.*en.*de/],
  [{ locale: 'not a tag' }, /locale.*not a tag/],
  [{ keyScope: 'window' }, /keyScope.*document.*window/],
  [{ keys: { jump: ['j'] } }, /keys.*hardDrop.*jump/],
  [{ keys: { left: 'a' } }, /keys\.left.*array/],
  [{ handling: { das: 100 } }, /handling.*repeatDelayMs.*das/],
  [{ handling: { repeatRateMs: -1 } }, /handling\.repeatRateMs.*-1/],
  [{ handling: { repeatRateMs: '50' } }, /handling\.repeatRateMs.*"50"/],
  [{ handling: { repeatDelayMs: 5000 } }, /handling\.repeatDelayMs.*1000.*5000/],
  [{ countdownMs: -1 }, /countdownMs.*-1/],
  [{ skin: 'pixel' }, /skin.*pixelSkin.*pixel/],
  [{ store: {} }, /store.*createTetrisStore/],
] as const;

describe('in development', () => {
  it.each([...HARMFUL, ...HARMLESS])('%o gets an error that names it', (props, message) => {
    quietErrors();
    expect(() => render(<Tetris {...props} />)).toThrow(message);
  });

  it('a bad prop is refused at once in mid-game too', () => {
    quietErrors();
    expect(() => playing().update({ mode: 'zen' })).toThrow(/mode.*zen/);
  });

  it('an undefined prop is not a bad one', () => {
    const game = playing({
      theme: undefined,
      keys: { left: undefined },
      handling: { repeatRateMs: undefined },
    });
    const columns = track(game, 'x');
    keyDown('ArrowLeft');
    wait(300);
    expect([game.root.dataset.theme, columns]).toEqual(['dark', { 0: 2, 170: 1, 285: 0 }]);
  });
});

describe('in production', () => {
  beforeEach(() => {
    vi.stubEnv('NODE_ENV', 'production');
    // No stylesheet is loaded here.
    vi.spyOn(console, 'warn').mockImplementation(() => {});
  });

  it.each(HARMFUL)('%o throws the same error', (props, message) => {
    quietErrors();
    expect(() => render(<Tetris {...props} />)).toThrow(message);
  });

  it.each(HARMLESS)('%o is logged once, and the game plays', (props, message) => {
    const logged = quietErrors();
    const game = playing({ layout: 'full', ...props });
    game.play('restart');
    ['ArrowLeft', 'Space'].forEach((key) => tap(key));
    wait(1000);
    expect(logged.mock.calls).toEqual([[expect.stringMatching(message)]]);
    expect(game.state()).toMatchObject({ status: 'playing', pieces: 1 });
  });
});

it.each(['Left', 'shift', 'Spacebar', 'Tab', 'AltLeft'])(
  'the key %s, which would never fire, is reported',
  (name) => {
    const logged = quietErrors();
    playing({ keys: { hold: [name, 'ShiftLeft', 'Numpad0', 'ř', ' '] } });
    expect(logged.mock.calls).toEqual([[expect.stringMatching(new RegExp(`keys\\.hold.*not "${name}"`))]]);
  },
);
