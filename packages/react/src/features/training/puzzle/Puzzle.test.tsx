import { fireEvent, render } from '@testing-library/react';
import type { Move } from 'kostky/engine';
import { Puzzle, type PuzzleData, type PuzzleProps } from 'kostky/training';
import { renderToString } from 'react-dom/server';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { fakeClock, tap, textsOf, wait } from '../../../testing/game.tsx';
import fixture from '../trainer/testing/progress-v1.json';
import { show } from '../trainer/testing/show.tsx';

const KEY = 'kostky:kostky:puzzles';
const DOWN = Array<Move>(20).fill('softDrop');
/** The O must go first. */
const lid: PuzzleData = { board: 'GGGG..GGGG\nGGGG..GGGG', queue: 'IO', goal: { type: 'lines', lines: 2 } };

function started(puzzle: PuzzleData, props: PuzzleProps = {}) {
  const view = show(Puzzle, { puzzle, ...props });
  view.press('Start');
  return view;
}

beforeEach(() => {
  fakeClock();
  localStorage.clear();
});

describe('a puzzle of the site', () => {
  const twoRows: PuzzleData = {
    board: 'GGG....GGG\nGGG....GGG',
    queue: 'II',
    goal: { type: 'lines', lines: 2 },
  };

  it('waits for Start without taking focus, counts the goal down, and reports the solution once', () => {
    const onSolved = vi.fn();
    const view = show(Puzzle, { puzzle: { ...twoRows, name: '<b>Two</b>' }, onSolved });
    expect([view.brief(), view.piece(), document.activeElement]).toEqual([
      ['<b>Two</b>', 'Clear 2 rows'],
      undefined,
      document.body,
    ]);
    expect(view.stack()).toBe(twoRows.board);
    view.press('Start');
    tap('Space');
    expect(view.brief()[1]).toBe('Clear 1 row');
    tap('Space');
    expect([view.notice(), view.piece(), onSolved.mock.calls]).toEqual([
      'Solved!',
      undefined,
      [[{ assisted: false }]],
    ]);
    expect(localStorage).toHaveLength(0);
  });

  it('ends with its last piece, which can be taken back, and begins again on R', () => {
    const view = started(twoRows);
    view.play('hardDrop', 'left', 'hardDrop');
    expect(view.notice()).toBe('Out of pieces');
    view.press('Take it back');
    expect([view.stack(), view.piece(), view.brief()[1]]).toEqual(['GGG....GGG', 'I', 'Clear 1 row']);
    tap('r');
    expect([view.stack(), view.brief()[1]]).toEqual([twoRows.board, 'Clear 2 rows']);
    view.play('hardDrop');
    tap('u');
    expect(view.stack()).toBe(twoRows.board);
  });

  it('keeps a late drop from scrolling the verdict away, and then leaves Space to the page', () => {
    const view = started(twoRows);
    view.play('hardDrop', 'hardDrop');
    expect(tap('Space')).toBe(true);
    wait(1000);
    expect(tap('Space')).toBe(false);
  });

  it('gives the player no piece beyond the queue', () => {
    const view = started({ queue: 'SZ', goal: { type: 'lines', lines: 1 } });
    expect(view.toCome()).toBe('Next pieces: Z');
    view.play('hold', 'hardDrop');
    expect([view.piece(), view.toCome(), !!view.find('.kostky-covered')]).toEqual([
      'S',
      'Next pieces: –',
      true,
    ]);
    view.play('hold');
    expect(view.piece()).toBe('S');
    tap('r');
    view.play('hardDrop', 'hold');
    expect(view.piece()).toBe('Z');
    view.play('hardDrop');
    expect(view.notice()).toBe('Out of pieces');
  });

  it('counts a held piece among its own', () => {
    const view = started({ ...twoRows, queue: 'I', hold: 'I' });
    view.play('hardDrop', 'hardDrop');
    expect(view.notice()).toBe('Solved!');
  });

  it('takes a spin only if it is one', () => {
    const puzzle: PuzzleData = {
      board: '.GGGGGGGGG',
      queue: 'T',
      goal: { type: 'spin', lines: 1, mini: true },
    };
    const toWall = Array<Move>(4).fill('left');
    const view = started(puzzle);
    view.play('rotateCw', ...toWall, 'hardDrop');
    expect(view.notice()).toBe('Out of pieces');
    tap('Enter');
    view.play(...toWall, ...DOWN, 'rotateCw', 'hardDrop');
    expect(view.notice()).toBe('Solved!');
    view.update({ puzzle: { ...puzzle, goal: { type: 'spin', lines: 1 } } });
    view.press('Start');
    view.play(...toWall, ...DOWN, 'rotateCw', 'hardDrop');
    expect(view.notice()).toBe('Out of pieces');
  });

  it('follows a shape, as people type it, through a cleared row, and stops at a misplaced piece', () => {
    const shape = '\r\n  ____oo____\r\n  ____oo____\r\n  xxxiiiixxx \r\n';
    const view = started({ board: 'xxx....xxx', queue: 'i, o', goal: { type: 'shape', shape } });
    view.play('hardDrop', 'left', 'hardDrop');
    expect(view.notice()).toBe('That piece goes elsewhere');
    tap('Backspace');
    view.play('hardDrop');
    expect(view.notice()).toBe('Solved!');
  });

  it('hints at the next piece, or says that there is no way on', () => {
    const onSolved = vi.fn();
    const view = started(lid, { onSolved });
    tap('h');
    expect(view.notice()).toBe('Hold');
    view.play('hardDrop');
    expect(view.notice()).toBe('');
    tap('h');
    expect(view.notice()).toMatch(/^There is no way from here/);
    tap('r');
    view.play('hold', 'hardDrop');
    expect([view.notice(), onSolved.mock.calls]).toEqual([
      'Solved! With help. Can you do it without?',
      [[{ assisted: true }]],
    ]);
  });

  it('shows the whole solution, which does not count as solved', () => {
    const onSolved = vi.fn();
    const view = started(
      { board: 'GGGG..GGGG\nGGGG..GGGG\nGGGGGG....', queue: 'IO', goal: { type: 'perfectClear' } },
      { onSolved },
    );
    view.press('Solution');
    tap('Space');
    expect([view.notice(), view.state().pieces]).toEqual(['Watch…', 0]);
    wait(20_000);
    expect([view.notice(), view.stack(), onSolved.mock.calls]).toEqual(['Your turn', '', []]);
  });

  it('stops showing on a retry, and leaves no timer behind', () => {
    const view = started(lid);
    view.press('Solution');
    view.press('Retry');
    wait(20_000);
    expect([view.notice(), view.piece(), view.state().pieces]).toEqual(['', 'I', 0]);
    view.press('Solution');
    view.unmount();
    expect(vi.getTimerCount()).toBe(0);
  });

  it('says so if it has no solution', () => {
    const view = started({ queue: 'SZ', goal: { type: 'lines', lines: 1 } });
    view.press('Solution');
    expect(view.notice()).toBe('This puzzle has no solution.');
  });

  it('goes on when the site renders an equal puzzle, and after a pause', () => {
    const view = started(twoRows);
    view.play('hardDrop');
    view.update({ puzzle: structuredClone(twoRows) });
    tap('p');
    view.press('Resume');
    view.play('hardDrop');
    expect(view.notice()).toBe('Solved!');
  });

  it.each([
    [null, '<Puzzle puzzle> must be an object'],
    [{ ...lid, queue: undefined }, 'queue must be 1 to 50 of IJLOSTZ'],
    [{ ...lid, queue: 'I'.repeat(51) }, 'not 51 pieces'],
    [{ ...lid, queue: 'IQ' }, 'in <Puzzle puzzle>, queue must be'],
    [{ ...lid, board: 'GG' }, 'board: Line 1 must be 10 of .IJLOSTZG, not "GG".'],
    [{ ...lid, hold: 'X' }, 'hold must be one of I, J, L, O, S, T, Z, not "X".'],
    [{ ...lid, field: '' }, 'field is not one of its fields'],
    [{ ...lid, goal: { lines: 2 } }, 'goal.type must be one of lines, spin, perfectClear, shape'],
    [{ ...lid, goal: { type: 'spin', lines: 2 } }, 'queue must have a T for a T-spin.'],
    [{ queue: 'O', goal: { type: 'shape', shape: 'OOO.......' } }, 'a multiple of 4 cells'],
    [{ queue: 'O', goal: { type: 'shape', shape: 'IIII......' } }, 'queue has too few of I'],
  ])('refuses %j', (puzzle, message) => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(() => render(<Puzzle puzzle={puzzle as PuzzleData} />)).toThrow(message);
  });
});

describe('the shipped sets', () => {
  const count = (view: ReturnType<typeof show>) => textsOf(view.find('.kostky-sets-head .kostky-note'))[0];
  function solveFirst(view: ReturnType<typeof show>) {
    view.press(/^Tucks 1,/);
    view.play('right', ...DOWN, 'left', 'left', 'hardDrop');
  }

  it('lead from one puzzle to the next, and keep what was solved', () => {
    const onSolved = vi.fn();
    const view = show(Puzzle, { onSolved });
    solveFirst(view);
    expect(onSolved.mock.calls).toEqual([[{ id: 'tucks/ledge', assisted: false }]]);
    tap('Enter');
    expect([view.brief(), view.piece()]).toEqual([['Tucks 2', 'Clear 2 rows'], 'J']);
    view.press('List');
    expect(document.activeElement).toBe(view.button(/^Tucks 2,/));
    view.unmount();
    expect(count(show(Puzzle, {}))).toBe('1 of 48 solved');
    expect(count(show(Puzzle, { storageKey: 'other' }))).toBe('0 of 48 solved');
  });

  it('open the progress of the first release, and go on with the first unsolved puzzle', () => {
    localStorage.setItem(KEY, fixture[KEY]);
    const view = show(Puzzle, {});
    expect([count(view), !!view.button(/^Openers 2, TKI, .*solved$/)]).toEqual(['3 of 48 solved', true]);
    view.press('Resume');
    expect(view.brief()[0]).toBe('Tucks 3');
  });

  it("keep another tab's progress", () => {
    const view = show(Puzzle, {});
    const theirs = JSON.stringify({ version: 1, solved: ['spins/mini'], streaks: { 5: 2 }, later: true });
    localStorage.setItem(KEY, theirs);
    fireEvent(window, new StorageEvent('storage', { key: KEY, newValue: theirs }));
    expect(count(view)).toBe('1 of 48 solved');
    solveFirst(view);
    expect(JSON.parse(localStorage.getItem(KEY)!)).toEqual({
      ...JSON.parse(theirs),
      solved: ['spins/mini', 'tucks/ledge'],
    });
  });

  it.each(['{broken', '{"version":2}'])('put the unreadable %s aside', (text) => {
    localStorage.setItem(KEY, text);
    solveFirst(show(Puzzle, {}));
    expect(Object.values(localStorage).sort()).toEqual(
      [text, '{"version":1,"solved":["tucks/ledge"],"streaks":{}}'].sort(),
    );
  });

  it('play on where nothing can be stored, and say so', () => {
    vi.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
      throw new Error('Full');
    });
    const view = show(Puzzle, {});
    solveFirst(view);
    expect(textsOf(view.find('.kostky-word'))).toContain('The browser refused to save your progress.');
    view.press('List');
    expect(count(view)).toBe('1 of 48 solved');
  });

  it('render on a server, in Czech by default', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    expect(renderToString(<Puzzle />)).toContain('Podsouvání');
  });
});
