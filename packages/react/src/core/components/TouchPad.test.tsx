import { act, fireEvent } from '@testing-library/react';
import { beforeEach, describe, expect, it } from 'vitest';
import { createGame, reduce } from 'kostky/engine';
import { TouchPad } from '../../index.ts';
import { click, fakeClock, mount, playing, tap, track, wait } from '../../testing/game.tsx';

beforeEach(fakeClock);

const withPad = (props = {}) => playing({ children: <TouchPad />, ...props });
const AT_LEFT_WALL = { setup: { active: { type: 'O', rotation: 0, x: 0, y: 0 } } };

describe('the buttons', () => {
  it.each([
    ['full', 'classic', 'Restart, Vlevo, Vpravo, Rotace, Dolů, DROP'],
    ['full', 'modern', 'Restart, Vlevo, Vpravo, Rotace zpět, Rotace, Dolů, Odložit, DROP'],
    ['compact', 'simple', 'Vlevo, Rotace, Vpravo, Rychlý pád'],
    ['compact', 'modern', 'Vlevo, Rotace, Vpravo, Rychlý pád, Rotace zpět, Odložit, DROP'],
  ] as const)('of the %s pad are those that %s has', (variant, rules, names) => {
    const { root } = mount({ rules, children: <TouchPad variant={variant} /> });
    const buttons = [...root.querySelectorAll('button')];
    expect(buttons.map((button) => button.getAttribute('aria-label') ?? button.textContent).join(', ')).toBe(
      names,
    );
  });

  it.each([
    ['arena', {}, 'left right softDrop rotateCcw rotateCw hold hardDrop'],
    ['arena', { padHalfTurn: true }, 'left right softDrop rotateCcw rotateCw hold rotate180 hardDrop'],
    ['arena', { leftHanded: true }, 'rotateCcw rotateCw hold hardDrop left right softDrop'],
    [
      'full',
      { leftHanded: true, padHalfTurn: true },
      'restart rotateCcw rotateCw left right hardDrop hold rotate180 softDrop',
    ],
  ] as const)('of the %s pad follow the preferences %j', (variant, changes, controls) => {
    const game = mount({ rules: 'modern', children: <TouchPad variant={variant} /> });
    act(() => game.preferences().setChanges(changes));
    expect([...game.root.querySelectorAll('button')].map((button) => button.dataset.control).join(' ')).toBe(
      controls,
    );
  });

  it.each([
    ['Vlevo', 'left'],
    ['Vpravo', 'right'],
    ['Rotace', 'rotateCw'],
    ['Rotace zpět', 'rotateCcw'],
    ['Dolů', 'softDrop'],
    ['Odložit', 'hold'],
    ['DROP', 'hardDrop'],
  ] as const)('%s makes one %s, by pointer or by keyboard', (name, type) => {
    const options = { rules: 'modern', seed: 1, setup: { queue: 'TL' } } as const;
    const game = withPad(options);
    for (const activate of [click, fireEvent.click]) {
      game.play('restart');
      activate(game.button(name));
      expect(game.state()).toEqual(reduce(reduce(createGame(options), { type: 'start' }), { type }));
    }
  });
});

describe('a pointer', () => {
  it('moves once for each 120 ms tap, on the way down', () => {
    const game = withPad(AT_LEFT_WALL);
    const columns = track(game, 'x');
    for (let count = 0; count < 5; count++) click(game.pad('right'), 120);
    wait(200);
    expect(columns).toEqual({ 0: 1, 120: 2, 240: 3, 360: 4, 480: 5 });
  });

  it.each(['pointerUp', 'pointerCancel', 'lostPointerCapture', 'mouseLeave'] as const)(
    'repeats until %s',
    (end) => {
      const game = withPad(AT_LEFT_WALL);
      const columns = track(game, 'x');
      fireEvent.pointerDown(game.pad('right'));
      wait(399);
      fireEvent[end](game.pad('right'));
      wait(400);
      expect(columns).toEqual({ 0: 1, 170: 2, 285: 3 });
    },
  );

  it('held for 2 s on DROP drops once, and opens no menu', () => {
    const game = withPad();
    click(game.pad('hardDrop'), 2000);
    expect(game.state().pieces).toBe(1);
    expect(fireEvent.contextMenu(game.pad('hardDrop'))).toBe(false);
  });

  it('holds one button while another finger taps', () => {
    const game = withPad();
    fireEvent.pointerDown(game.pad('left'), { pointerId: 1 });
    fireEvent.pointerDown(game.pad('rotateCw'), { pointerId: 2 });
    fireEvent.pointerUp(game.pad('rotateCw'), { pointerId: 2 });
    wait(170);
    expect(game.piece()).toMatchObject({ x: 1, rotation: 1 });
  });

  it('lets go when its button goes away', () => {
    const game = withPad();
    fireEvent.pointerDown(game.pad('left'));
    game.update({ children: null });
    wait(500);
    expect(game.piece().x).toBe(2);
  });

  it('does nothing with the right button, or during a pause', () => {
    const game = withPad();
    fireEvent.pointerDown(game.pad('left'), { button: 2 });
    game.play('pause');
    fireEvent.pointerDown(game.pad('right'));
    click(game.pad('hardDrop'));
    game.play('resume');
    wait(500);
    expect(game.piece()).toEqual({ type: 'T', rotation: 0, x: 3, y: -1 });
  });

  it('moves focus to the root, so that Space drops', () => {
    const game = mount({ autoStart: true, children: <TouchPad /> });
    click(game.pad('left'));
    expect(game.root).toHaveFocus();
    tap('Space');
    expect(game.state().pieces).toBe(1);
  });
});
