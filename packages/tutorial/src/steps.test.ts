import { act, fireEvent } from '@testing-library/react';
import { afterEach, describe, expect, it, vi } from 'vitest';
import * as step1 from './steps/01-field.ts';
import * as step2 from './steps/02-grid.ts';
import * as step3 from './steps/03-cells.ts';
import * as step4 from './steps/04-shift-down.ts';
import * as step5 from './steps/05-shape.ts';
import * as step6 from './steps/06-tick.ts';
import * as step7 from './steps/07-landing.ts';
import * as step8 from './steps/08-keys.ts';
import * as step9 from './steps/09-sides.ts';
import * as step10 from './steps/10-settle.ts';
import * as step11 from './steps/11-rotate.ts';
import * as step12 from './steps/12-clear-rows.ts';
import * as step13 from './steps/13-game.ts';
import { SHAPES } from './steps/13-shapes.ts';
import * as step14 from './steps/14-design.ts';
import * as finale from './steps/14-kostky.tsx';
import { heap, playStep, rows } from './testing/play-step.ts';

const LETTERS = 'IJLOSTZ';

/** Makes every random shape this one. */
const deal = (letter: string) =>
  vi.spyOn(Math, 'random').mockReturnValue((LETTERS.indexOf(letter) + 0.5) / 7);

afterEach(() => vi.restoreAllMocks());

describe('1. the field', () => {
  // Its size, border and place need a real browser: the story checks them.
  it('is one empty element on the stage', () => {
    expect(playStep(step1.run).stage.innerHTML).toBe('<div class="field"></div>');
  });
});

describe('2. the grid', () => {
  it('fills the field with 200 squares', () => {
    expect(playStep(step2.run).stage.querySelectorAll('.field > .square')).toHaveLength(200);
  });

  it('finds a square as grid[y][x]', () => {
    const stage = document.createElement('div');
    const grid = step2.createGrid(stage);
    expect(grid[19]![3]).toBe(stage.querySelectorAll('.square')[193]);
  });
});

describe('3. cells', () => {
  it('shows an L, hides it and shows it again', () => {
    const letter = rows`
      ....#.....
      ....#.....
      ....##....`;
    const { see, click } = playStep(step3.run);
    expect(see(2, 4)).toBe(letter);
    click('Hide');
    expect(see()).not.toContain('#');
    click('Show');
    expect(see(2, 4)).toBe(letter);
  });
});

describe('4. shifting down', () => {
  it('lowers the cells by a row and leaves no trail', () => {
    const { see, click } = playStep(step4.run);
    click('Shift down');
    expect(see(2, 5)).toBe(rows`
      ..........
      ....#.....
      ....#.....
      ....##....`);
  });

  it('drops what leaves the field, and keeps the old list as it was', () => {
    const before = heap('#\n#');
    expect(step4.shiftDown(before)).toEqual(heap('#'));
    expect(before).toEqual(heap('#\n#'));
  });
});

describe('5. the shape', () => {
  it('moves while the settled cells stay', () => {
    const { see, click } = playStep(step5.run);
    const tower = see(15, 19);
    click('Move down', 12);
    expect(see(11, 15)).toBe(rows`
      ..........
      ....o.....
      ...ooo....
      ..........
      .....#....`);
    click('Move down', 8);
    expect(see(15, 19)).toBe(tower);
  });
});

describe('6. the tick', () => {
  it('lowers the shape by a row each time', () => {
    const { see, tick } = playStep(step6.run);
    const shape = see(0, 1);
    tick(0.5);
    expect(see(0, 1)).toBe(shape);
    tick(2.5);
    expect(see(3, 4)).toBe(shape);
  });

  it('stops when it is told to', () => {
    const { stop } = playStep(step6.run);
    expect(vi.getTimerCount()).toBe(1);
    stop();
    expect(vi.getTimerCount()).toBe(0);
  });
});

describe('7. landing', () => {
  it('stops on a settled cell, and without it on the floor', () => {
    const { see, tick, click } = playStep(step7.run);
    tick(30);
    expect(see(13, 15)).toBe(rows`
      ....o.....
      ...ooo....
      .....#....`);
    click('Remove the tower');
    tick(30);
    expect(see(18, 19)).toBe(rows`
      ....o.....
      ...ooo....`);
  });
});

describe('8. the keys', () => {
  it('steer the shape, even through a wall', () => {
    const { see, press } = playStep(step8.run);
    press('→→↓');
    expect(see(2, 2)).toBe('.....ooo..');
    press('←←←←←←');
    expect(see(2, 2)).toBe('oo........');
  });

  it('take only their own keys from the browser, and none after the stop', () => {
    const { stage, stop } = playStep(step8.run);
    const isTaken = (key: string) =>
      !stage.dispatchEvent(new KeyboardEvent('keydown', { key, cancelable: true }));
    expect([isTaken('ArrowDown'), isTaken('Tab')]).toEqual([true, false]);
    stop();
    expect(isTaken('ArrowDown')).toBe(false);
  });
});

describe('9. the sides', () => {
  it('stop the shape at both walls', () => {
    const { see, press } = playStep(step9.run);
    press('←'.repeat(12));
    expect(see(1, 1)).toBe('ooo.......');
    press('→'.repeat(12));
    expect(see(1, 1)).toBe('.......ooo');
  });

  it('stop the shape at a settled cell', () => {
    const { see, press } = playStep(step9.run);
    press(`←←←${'↓'.repeat(16)}→→→→→`);
    expect(see(17, 17)).toBe('..ooo#....');
  });
});

describe('10. settling', () => {
  it('happens a tick after landing, and brings a new shape that lands on the old', () => {
    const { see, tick } = playStep(step10.run);
    tick(13);
    expect(see(14, 14)).toBe('...ooo....');
    tick();
    expect([see(1, 1), see(14, 14)]).toEqual(['...ooo....', '...###....']);
    tick(12);
    expect(see(11, 15)).toBe(rows`
      ....#.....
      ...###....
      ....#.....
      ...###....
      .....#....`);
  });
});

describe('11. turning', () => {
  it('goes clockwise, and all the way round in four', () => {
    const { see, press } = playStep(step11.run);
    const start = see();
    press('↑');
    expect(see(0, 2)).toBe(rows`
      ....o.....
      ....oo....
      ....o.....`);
    press('↑↑↑');
    expect(see()).toBe(start);
  });

  it.each([
    ['left', '↑←←←←←←↑', 'ooo.......'],
    ['right', '↑↑↑→→→→→→↑', '.......ooo'],
  ])('kicks away from the %s wall', (_, keys, row) => {
    const { see, press } = playStep(step11.run);
    press(keys);
    expect(see(1, 1)).toBe(row);
  });

  it('does nothing where there is no room', () => {
    const upright = step11.turnClockwise(SHAPES[0]!);
    const game = { settled: heap('#####.####\n'.repeat(4).trim()), shape: { ...upright, y: 16 } };
    expect(step9.fits(game)).toBe(true);
    expect(step11.rotate(game)).toBe(game);
  });
});

describe('12. full rows', () => {
  it('go, and the rest comes down', () => {
    const { see, tick } = playStep(step12.run);
    tick(18);
    expect(see(18, 19)).toBe(rows`
      ##..o....#
      ###ooo####`);
    tick();
    expect(see(18, 19)).toBe(rows`
      ..........
      ##..#....#`);
  });

  it('all go at once, side by side or apart, and only they', () => {
    const settled = heap(rows`
      #.........
      ##########
      ##########
      .#........
      ##########
      ..#.......`);
    expect(step12.clearRows({ ...step5.testGame, settled }).settled).toEqual(heap('#\n.#\n..#'));
  });
});

describe('13. the whole game', () => {
  it.each([
    ['I', '..........\n...oooo...'],
    ['J', '...o......\n...ooo....'],
    ['L', '.....o....\n...ooo....'],
    ['O', '....oo....\n....oo....'],
    ['S', '....oo....\n...oo.....'],
    ['T', '....o.....\n...ooo....'],
    ['Z', '...oo.....\n....oo....'],
  ])('can deal %s, on an empty field', (letter, picture) => {
    deal(letter);
    const { see } = playStep(step13.run);
    expect(see(0, 1)).toBe(picture);
    expect(see()).not.toContain('#');
  });

  it('draws each shape afresh', () => {
    deal('O');
    const { see, tick } = playStep(step13.run);
    deal('I');
    tick(19);
    expect([see(1, 1), see(19, 19)]).toEqual(['...oooo...', '....##....']);
  });

  it('ends when a new shape has no room, and then stands still', () => {
    deal('O');
    const { stage, see, tick, press } = playStep(step13.run);
    tick(99);
    expect(stage.textContent).toBe('');
    tick();
    const end = see();
    press('←↓');
    expect([stage.textContent, see(), vi.getTimerCount()]).toEqual(['Game over', end, 0]);
  });

  it('keeps a held arrow from scrolling the page after the end', () => {
    deal('O');
    const { stage, tick } = playStep(step13.run);
    tick(100);
    const scrolls = fireEvent.keyDown(stage, { key: 'ArrowDown' });
    expect([stage.textContent, scrolls]).toEqual(['Game over', false]);
  });
});

describe('14. the design', () => {
  it('keeps the colour of a settled shape, and shows where the next will land', () => {
    deal('O');
    const { stage, tick } = playStep(step14.run);
    deal('I');
    tick(19);
    const squares = [...stage.querySelectorAll('.square')];
    const placesOf = (selector: string) =>
      squares.flatMap((square, place) => (square.matches(selector) ? [place] : []));
    expect(placesOf('.polished .settled.O')).toEqual([184, 185, 194, 195]);
    expect(placesOf('.polished .moving.I')).toEqual([13, 14, 15, 16]);
    expect(placesOf('.ghost')).toEqual([173, 174, 175, 176]);
  });

  it('ends in the same game made from Kostky, which takes the keys at once and tidies up', async () => {
    const { stage, stop } = await act(async () => playStep(finale.run));
    const count = (state: string) => stage.querySelectorAll(`[data-state="${state}"]`).length;
    expect([count('ghost'), count('locked')]).toEqual([4, 0]);
    fireEvent.keyDown(document.activeElement!, { key: ' ', code: 'Space' });
    expect(count('locked')).toBe(4);
    act(stop);
    expect(stage.innerHTML).toBe('');
  });
});
