import { act, fireEvent } from '@testing-library/react';
import { beforeEach, expect, it, vi } from 'vitest';
import { activePiece, heldPiece } from '../../engine.ts';
import { GamepadInput, SettingsPanel, type TetrisProps } from '../../index.ts';
import { openTab, setHidden, wait } from '../../testing/tab.tsx';

const BUTTON = {
  a: 0,
  b: 1,
  x: 2,
  y: 3,
  bumper: 4,
  back: 8,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
};
type Button = keyof typeof BUTTON;

let pads: unknown[];
const getGamepads = vi.fn<() => unknown[]>();

function plugIn(mapping = 'standard') {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  const pad = { index: pads.length, connected: true, mapping, buttons, axes: [0, 0] };
  pads.push(pad);
  fireEvent(window, new Event('gamepadconnected'));

  function hold(names: Button[], ms = 60) {
    buttons.forEach((button, index) => (button.pressed = names.some((name) => BUTTON[name] === index)));
    wait(ms);
  }
  return {
    hold,
    tap(...names: Button[]) {
      for (const name of names) [[name], []].forEach((down) => hold(down));
    },
    tilt(x: number, y: number, ms = 32) {
      pad.axes = [x, y];
      wait(ms);
    },
    unplug() {
      pads[pad.index] = null;
      fireEvent(window, new Event('gamepaddisconnected'));
    },
  };
}

function open(props?: TetrisProps, addons = <GamepadInput />) {
  const tab = openTab(addons, { rules: 'modern', gravity: false, setup: { queue: 'TTTT' }, ...props });
  return { ...tab, piece: () => activePiece(tab.state())!, status: () => tab.state().status };
}

beforeEach(() => {
  vi.useFakeTimers();
  pads = [];
  getGamepads.mockReset().mockImplementation(() => pads);
  vi.stubGlobal('navigator', { getGamepads });
});

it('starts, pauses and resumes, and restarts only outside play', () => {
  const game = open();
  const pad = plugIn();
  pad.tap('start', 'y', 'back');
  expect(game.state()).toMatchObject({ status: 'playing', pieces: 1 });
  pad.hold(['start'], 2000);
  expect(game.status()).toBe('paused');
  pad.tap('y', 'start');
  expect(game.state()).toMatchObject({ status: 'playing', pieces: 1 });
  pad.tap('start', 'back');
  expect(game.state()).toMatchObject({ status: 'playing', pieces: 0 });
});

it.each([
  ['modern', [1, 0, 2]],
  ['classic', [1, 2, 3]],
] as const)('turns with three buttons under %s rules', (rules, rotations) => {
  const game = open({ rules, autoStart: true });
  const pad = plugIn();
  const turned = (['a', 'b', 'x'] as const).map((button) => (pad.tap(button), game.piece().rotation));
  expect(turned).toEqual(rotations);
});

it('repeats a held direction on the handling times, and holds and drops once a press', () => {
  const game = open({ autoStart: true, handling: { repeatDelayMs: 300, repeatRateMs: 0 } });
  const pad = plugIn();
  pad.hold(['left'], 250);
  expect(game.piece().x).toBe(2);
  pad.hold(['left'], 100);
  expect(game.piece().x).toBe(0);
  pad.tap('bumper');
  expect([heldPiece(game.state()), game.piece().x]).toEqual(['T', 3]);
  pad.hold(['up'], 2000);
  expect(game.state().pieces).toBe(1);
});

it("does not drop when a thumb rolls over the d-pad's corner", () => {
  const game = open({ autoStart: true });
  plugIn().hold(['right', 'up']);
  expect([game.state().pieces, game.piece().x]).toEqual([0, 4]);
});

it('ignores a resting stick, and takes a trembling one for one press', () => {
  const game = open({ autoStart: true });
  const pad = plugIn();
  const spawned = game.piece();
  pad.tilt(0.15, 0.15, 2000);
  pad.tilt(0, -1);
  expect(game.piece()).toEqual(spawned);
  [0.52, 0.46, 0.52, 0].forEach((x) => pad.tilt(x, 0));
  expect(game.piece().x).toBe(spawned.x + 1);
  pad.tilt(0, 1, 200);
  expect(game.piece().y).toBeGreaterThan(spawned.y + 3);
});

it('pauses when the pad in hand is unplugged, with nothing left held', () => {
  const game = open({ autoStart: true });
  const [spare, pad] = [plugIn(), plugIn()];
  pad.hold(['left']);
  spare.unplug();
  expect(game.status()).toBe('playing');
  pad.unplug();
  expect(game.status()).toBe('paused');
  game.play('resume');
  wait(2000);
  expect(game.piece().x).toBe(2);
});

it('polls only while a standard pad is connected to a visible, mounted game', () => {
  const polls = () => (getGamepads.mockClear(), wait(1000), getGamepads.mock.calls.length > 0);
  const game = open();
  plugIn('');
  expect(polls()).toBe(false);
  const pad = plugIn();
  expect(polls()).toBe(true);
  setHidden(true);
  expect(polls()).toBe(false);
  setHidden(false);
  expect(polls()).toBe(true);
  pad.unplug();
  expect(polls()).toBe(false);
  plugIn();
  game.close();
  expect(polls()).toBe(false);
});

it('does nothing where a policy forbids gamepads', () => {
  getGamepads.mockImplementation(() => {
    throw new DOMException('Disallowed by permissions policy', 'SecurityError');
  });
  const game = open();
  plugIn().tap('start');
  expect([game.status(), vi.getTimerCount()]).toEqual(['ready', 0]);
});

it('moves only the focused one of two games, and none behind a dialog', () => {
  const first = open();
  const second = open(
    {},
    <>
      <GamepadInput />
      <SettingsPanel />
    </>,
  );
  const pad = plugIn();
  act(second.controls.focus);
  pad.tap('start');
  expect([first.status(), second.status()]).toEqual(['ready', 'playing']);
  fireEvent.click(second.page.getByText('Nastavení'));
  pad.tap('start');
  expect([first.status(), second.status()]).toEqual(['ready', 'paused']);
});
