import { describe, expect, it } from 'vitest';
import { activePiece, type GameState, type Setup } from './index.ts';
import {
  at,
  eventOf,
  field,
  play,
  rows,
  stack,
  after,
  times,
  toLeftWall,
  toRightWall,
  type Step,
} from './testing/play.ts';

const playModern = (setup: Setup, ...steps: Step[]) => play({ rules: 'modern', setup }, ...steps);
const clearOf = (game: GameState) => eventOf(game, 'clear');
const spinOf = (game: GameState) => eventOf(game, 'lock')?.spin;

const DOUBLE_SLOT = `
  GGGG......
  GGG...GGGG
  GGGG.GGGGG`;
const TRIPLE_SLOT = `
  GG........
  G.........
  G.GGGGGGGG
  G..GGGGGGG
  G.GGGGGGGG`;
const intoRightWell: Step[] = ['rotateCw', ...toRightWall, 'hardDrop'];
const toFloor = times(20, 'softDrop');

describe('a T-spin', () => {
  it('double scores 1200', () => {
    const game = playModern(
      { board: DOUBLE_SLOT, queue: 'T' },
      'rotateCw',
      ...toFloor,
      'rotateCw',
      'hardDrop',
    );
    expect(clearOf(game)).toMatchObject({ spin: 'full', rows: [18, 19], points: 1200 });
    expect(stack(game)).toBe('GGGG......');
  });

  it('single scores 800, and one that clears nothing 400', () => {
    const active = at('T', 1, 3, 17);
    const single = playModern(
      { board: 'GGGG......\nGGG...GGG.\nGGGG.GGGGG', active },
      'rotateCw',
      'hardDrop',
    );
    expect(clearOf(single)).toMatchObject({ spin: 'full', points: 800 });
    const none = play(
      { rules: 'modern', startLevel: 3, setup: { board: 'GGGG......\nGGG...GGG.\nGGGG.GGGG.', active } },
      'rotateCw',
      'hardDrop',
    );
    expect([spinOf(none), clearOf(none), none.score]).toEqual(['full', undefined, 400 * 3]);
  });

  it('triple scores 1600', () => {
    const game = playModern(
      { board: TRIPLE_SLOT, queue: 'T' },
      ...toFloor,
      ...toLeftWall,
      'rotateCw',
      'hardDrop',
    );
    expect(clearOf(game)).toMatchObject({ spin: 'full', rows: [17, 18, 19], points: 1600 });
    expect(stack(game)).toBe(field`
      GG........
      G.........`);
  });

  it('is a mini with one corner free on the side that it points to; the wall counts as filled', () => {
    const active = at('T', 0, 0, 17);
    const single = playModern({ board: '.GGGGGGGGG', active }, 'rotateCw', 'hardDrop');
    expect(clearOf(single)).toMatchObject({ spin: 'mini', points: 200 });
    expect(playModern({ board: '.GGGGGGGG.', active }, 'rotateCw', 'hardDrop').score).toBe(100);
  });

  it('is a mini double for 400', () => {
    const board = `
      G.GGGGGGGG
      G..GGGGGGG
      G...GGGGGG`;
    const game = playModern({ board, active: at('T', 0, 1, 18) }, 'rotateCw', 'hardDrop');
    expect(clearOf(game)).toMatchObject({ spin: 'mini', rows: [17, 18], points: 400 });
  });

  it('is full by the fifth kick, where the corners alone would make a mini', () => {
    const board = `
      GG........
      G.........
      G.GGGGGGGG
      G..GGGGGGG
      G..GGGGGGG`;
    const turned = playModern({ board, active: at('T', 0, 1, 15) }, 'rotateCw');
    expect(activePiece(turned)).toEqual(at('T', 1, 0, 17));
    expect(clearOf(after(turned, 'hardDrop'))).toMatchObject({ spin: 'full', points: 1200 });
  });

  it('counts when the piece locks by time, and after a blocked shift', () => {
    const game = playModern({ board: DOUBLE_SLOT, active: at('T', 1, 3, 17) }, 'rotateCw', 'left', 500);
    expect(spinOf(game)).toBe('full');
  });

  it('does not count if the piece fell after the turn', () => {
    // Three corners are filled where it lands.
    const board = `
      .....GGGGG
      GGG..GGGG.
      GGGG.GGGGG`;
    const above = playModern({ board, active: at('T', 0, 3, 10) }, 'rotateCcw');
    expect(spinOf(after(above, 'hardDrop'))).toBe('none');
    expect(spinOf(after(above, ...toFloor, 'hardDrop'))).toBe('none');
    expect(spinOf(after(above, 7500))).toBe('none');
  });

  it('needs three corners', () => {
    expect(
      spinOf(
        playModern({ board: 'GGG...GGGG\nGGGG.GGGGG', active: at('T', 1, 3, 17) }, 'rotateCw', 'hardDrop'),
      ),
    ).toBe('none');
  });
});

describe('bonuses', () => {
  const well = (count: number) => `${rows(count, 'GGGGGGGGG.')}G.GGGGGGGG`;

  it('multiply the second four-row clear by 1.5, but not its combo', () => {
    const first = playModern({ board: well(8), queue: 'II' }, ...intoRightWell);
    expect(clearOf(first)).toMatchObject({ backToBack: false, combo: 0, points: 800 });
    expect(clearOf(after(first, ...intoRightWell))).toMatchObject({
      backToBack: true,
      combo: 1,
      points: 1250,
    });
  });

  it('keep back-to-back over a lock that clears nothing, which ends the combo', () => {
    const game = playModern({ board: well(8), queue: 'IOI' }, ...intoRightWell, 'hardDrop', ...intoRightWell);
    expect(clearOf(game)).toMatchObject({ backToBack: true, combo: 0, points: 1200 });
  });

  it('lose back-to-back on a plain clear', () => {
    const board = `GGG....GGG\n${well(8)}`;
    const setup = { board, queue: 'II', active: at('I', 1, 7, 15) };
    const game = playModern(setup, 'hardDrop', 'hardDrop', ...intoRightWell);
    expect(clearOf(game)).toMatchObject({ backToBack: false, combo: 2, points: 900 });
  });

  it('chain a mini to a four-row clear', () => {
    const board = `.GGGGGGGGG\n${well(4)}`;
    const mini = playModern({ board, active: at('T', 0, 0, 12), queue: 'I' }, 'rotateCw', 'hardDrop');
    expect(clearOf(mini)?.spin).toBe('mini');
    expect(clearOf(after(mini, ...intoRightWell))).toMatchObject({ backToBack: true, points: 1250 });
  });

  it.each([
    [1, 'GGG....GGG', at('I', 0, 3, 18), 100 + 800],
    [2, rows(2, 'GGGG..GGGG'), at('O', 0, 4, 18), 300 + 1200],
    [3, 'GGGG..GGGG\nGGGG.GGGGG\nGGGG.GGGGG', at('J', 1, 3, 17), 500 + 1800],
    [4, rows(4, 'GGGGGGGGG.'), at('I', 1, 7, 16), 800 + 2000],
  ])('add a perfect clear of %i rows, times the level', (_, board, active, points) => {
    const game = play({ rules: 'modern', startLevel: 2, setup: { board, active } }, 'hardDrop');
    expect(clearOf(game)).toMatchObject({ perfect: true, points: points * 2 });
    expect(game.score).toBe(points * 2);
  });

  it('add 3200 for a back-to-back perfect clear', () => {
    const game = playModern(
      { board: rows(8, 'GGGGGGGGG.'), queue: 'II' },
      ...intoRightWell,
      ...intoRightWell,
    );
    expect(clearOf(game)).toMatchObject({ perfect: true, points: 1200 + 3200 + 50 });
  });

  it('leave drops unmultiplied', () => {
    expect(play({ rules: 'modern', startLevel: 5 }, 'softDrop', 'hardDrop').score).toBe(1 + 18 * 2);
  });
});
