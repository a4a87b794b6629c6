import { describe, expect, it } from 'vitest';
import {
  activeCells,
  activePiece,
  cellAt,
  ghostCells,
  heldPiece,
  msUntilNextStep,
  nextPieces,
} from './index.ts';
import {
  ALL_TYPES,
  at,
  eventOf,
  eventTypes,
  field,
  play,
  rows,
  stack,
  after,
  times,
  toLeftWall,
  toRightWall,
} from './testing/play.ts';
import { cellsOf } from './testing/srs.ts';

describe.each([
  ['classic', -1],
  ['simple', 0],
] as const)('what %s shares', (rules, spawnY) => {
  it.each(ALL_TYPES)('spawns %s in the middle and turns it within its box', (type) => {
    let game = play({ rules, setup: { queue: type } });
    for (const rotation of [0, 1, 2, 3, 0] as const) {
      const piece = type === 'O' ? at('O', 0, 4, spawnY) : at(type, rotation, 3, spawnY);
      expect(activePiece(game)).toEqual(piece);
      expect(activeCells(game)).toEqual(cellsOf(piece));
      game = after(game, 'rotateCw');
    }
  });

  it('does nothing on a move that it lacks, or on turning O', () => {
    const game = play({ rules, setup: { queue: 'TO' } });
    expect(after(game, 'hold', 'rotateCcw', 'rotate180')).toBe(game);
    expect(heldPiece(game)).toBeNull();
    const withO = after(game, 'hardDrop');
    expect(after(withO, 'rotateCw')).toBe(withO);
  });

  it('stops at the walls, also with cells above the board', () => {
    const left = play({ rules, setup: { active: at('O', 0, 4, -5) } }, ...toLeftWall);
    expect(activePiece(left)?.x).toBe(0);
    expect(after(left, 'left')).toBe(left);
    expect(activePiece(after(left, ...toRightWall))?.x).toBe(8);
  });

  it.each([
    ['..........', 3],
    ['......G...', 2],
    ['...G......', 4],
    ['..G....G..', 3],
  ])('kicks an I over %s to column %i', (row, x) => {
    const game = play(
      { rules, setup: { board: `${row}\n..........`, active: at('I', 1, 3, 16) } },
      'rotateCw',
    );
    expect(activePiece(game)).toEqual(at('I', 2, x, 16));
  });

  it('kicks two columns away from either wall', () => {
    expect(activePiece(play({ rules, setup: { active: at('I', 1, -2, 5) } }, 'rotateCw'))).toEqual(
      at('I', 2, 0, 5),
    );
    expect(activePiece(play({ rules, setup: { active: at('I', 3, 8, 5) } }, 'rotateCw'))).toEqual(
      at('I', 0, 6, 5),
    );
  });

  it('tries left before right', () => {
    const game = play({ rules, setup: { board: '....G.....', active: at('T', 0, 3, 17) } }, 'rotateCw');
    expect(activePiece(game)).toEqual(at('T', 1, 2, 17));
  });

  it('does not turn an I in a well, nor kick a piece up from the floor', () => {
    const inWell = play({ rules, setup: { board: rows(4, 'GGGG.GGGGG'), active: at('I', 1, 2, 16) } });
    expect(after(inWell, 'rotateCw')).toBe(inWell);
    const onFloor = play({ rules, setup: { active: at('T', 0, 3, 18) } });
    expect(after(onFloor, 'rotateCw')).toBe(onFloor);
  });

  it('locks when a soft drop or a gravity step is blocked, and not on landing', () => {
    const landed = play({ rules, setup: { active: at('T', 0, 3, 17) } }, 'softDrop');
    expect(landed.pieces).toBe(0);
    expect(after(landed, 'softDrop').pieces).toBe(1);
    const wait = msUntilNextStep(landed);
    expect(after(landed, wait - 1).pieces).toBe(0);
    expect(after(landed, wait - 1, 'left', 1).pieces).toBe(1);
  });

  it('clears full rows with another between them, and only them', () => {
    const board = `
      GGGGGGGGG.
      GGG.GGGGG.
      GGGGGGGGG.`;
    const game = play({ rules, setup: { queue: 'I', board } }, 'rotateCw', ...toRightWall, 'hardDrop');
    expect(stack(game)).toBe(field`
      .........I
      GGG.GGGGGI`);
    expect(eventOf(game, 'clear')?.rows).toEqual([17, 19]);
  });

  it('moves the rows above a clear down whole, gaps and all', () => {
    const board = `
      JJ........
      ..S.......
      GGG....GGG
      .LLLLLLLLL`;
    expect(stack(play({ rules, setup: { queue: 'I', board } }, 'hardDrop'))).toBe(field`
      JJ........
      ..S.......
      .LLLLLLLLL`);
  });

  it('discards cells locked above the board, and plays on', () => {
    const board = `.GGGGGGGGG\n${rows(17, 'G.........')}`;
    const game = play({ rules, setup: { board, active: at('I', 1, -2, -1) } }, 'hardDrop');
    expect(game).toMatchObject({ status: 'playing', lines: 1 });
    expect([-1, 0, 1, 2].map((y) => cellAt(game, 0, y))).toEqual([null, null, 'I', 'I']);
  });

  it('ends when a spawn collides', () => {
    const game = play(
      { rules, setup: { board: rows(19, '....GG....'), queue: 'T', active: at('I', 0, 3, -1) } },
      'hardDrop',
    );
    expect(game).toMatchObject({ status: 'over', outcome: 'topOut' });
    expect(eventTypes(game)).toEqual(['hardDrop', 'lock', 'gameOver']);
    expect([activePiece(game), activeCells(game), ghostCells(game)]).toEqual([null, [], []]);
  });

  it('has no spins, combos, back-to-back or perfect clears', () => {
    const drop = ['rotateCw', ...toRightWall, 'hardDrop'] as const;
    const game = play(
      { rules, mode: 'sprint', setup: { board: rows(8, 'GGGGGGGGG.'), queue: 'II' } },
      ...drop,
      ...drop,
    );
    expect(eventOf(game, 'clear')).toEqual({
      type: 'clear',
      rows: [16, 17, 18, 19],
      spin: 'none',
      combo: 0,
      backToBack: false,
      perfect: false,
      points: 800,
    });
    const board = 'GGGG......\nGGG...GGGG\nGGGG.GGGGG';
    const spun = play({ rules, setup: { board, active: at('T', 1, 3, 17) } }, 'rotateCw', 'hardDrop');
    expect(eventOf(spun, 'clear')).toMatchObject({ spin: 'none', points: 300 });
  });
});

const clearing = (count: number, lines = 0) => ({
  board: rows(count, 'GGGGGGGGG.'),
  active: at('I', 1, 7, 16),
  lines,
});

describe('classic', () => {
  it.each(ALL_TYPES)('scores 38 for a first %s dropped from its spawn', (queue) => {
    expect(play({ setup: { queue } }, 'hardDrop').score).toBe(38);
  });

  it('falls 10 rows and scores 10 in 9,450 ms', () => {
    const game = play({}, 9450);
    expect([activePiece(game)?.y, game.score, msUntilNextStep(game)]).toEqual([9, 10, 450]);
  });

  it.each([
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])('scores %i rows as %i × level', (count, points) => {
    expect(play({ setup: clearing(count) }, 'hardDrop')).toMatchObject({ score: points, lines: count });
    expect(play({ setup: clearing(count), startLevel: 7 }, 'hardDrop').score).toBe(points * 7);
  });

  it('scores a clear at the level from before it', () => {
    const game = play({ setup: clearing(1, 9) }, 'hardDrop');
    expect(game).toMatchObject({ score: 100, level: 2, lines: 10 });
    expect(eventTypes(game)).toEqual(['hardDrop', 'lock', 'clear', 'levelUp', 'spawn']);
    expect(eventOf(game, 'levelUp')?.level).toBe(2);
  });

  it('takes startLevel as a floor', () => {
    expect(play({ startLevel: 5, setup: clearing(1, 39) }, 'hardDrop').level).toBe(5);
    expect(play({ startLevel: 5, setup: clearing(1, 49) }, 'hardDrop').level).toBe(6);
  });

  it.each([
    [1, 900],
    [2, 830],
    [12, 130],
    [13, 90],
    [20, 90],
    [99, 90],
  ])('steps at level %i every %i ms', (level, ms) => {
    expect(msUntilNextStep(play({ setup: { lines: (level - 1) * 10 } }))).toBe(ms);
  });

  it('restarts the gravity timer on a soft drop and a spawn, but not on a shift or a turn', () => {
    const game = play({ setup: { queue: 'T' } }, 600);
    expect(msUntilNextStep(after(game, 'left', 'rotateCw'))).toBe(300);
    expect(msUntilNextStep(after(game, 'softDrop'))).toBe(900);
    expect(msUntilNextStep(after(game, 'hardDrop'))).toBe(900);
    expect(after(game, ...times(3, 'softDrop')).score).toBe(3);
  });

  it('shows one piece, and a ghost where a hard drop lands', () => {
    const game = play({ setup: { board: '....G.....', queue: 'TL' } });
    expect(nextPieces(game)).toEqual(['L']);
    expect(ghostCells(game)).toEqual(cellsOf(at('T', 0, 3, 17)));
    expect(after(game, 'hardDrop').events.slice(0, 2)).toEqual([
      { type: 'hardDrop', rows: 18 },
      { type: 'lock', piece: at('T', 0, 3, 17), spin: 'none' },
    ]);
  });
});

describe('simple', () => {
  it('shows no preview and no ghost, and scores no drop', () => {
    const game = play({ rules: 'simple' }, 3000, 'softDrop', 'hardDrop');
    expect([nextPieces(game), ghostCells(game), game.score]).toEqual([[], [], 0]);
  });

  it.each([
    [1, 100, 1],
    [2, 300, 1],
    [3, 500, 2],
    [4, 800, 2],
  ])('scores %i rows as a flat %i, which makes level %i', (count, score, level) => {
    expect(play({ rules: 'simple', setup: clearing(count, 90) }, 'hardDrop')).toMatchObject({ score, level });
    expect(play({ rules: 'simple', setup: clearing(count), startLevel: 9 }, 'hardDrop').score).toBe(score);
  });

  it.each([
    [1, 1000],
    [2, 950],
    [18, 150],
    [19, 100],
    [20, 100],
  ])('steps at level %i every %i ms', (startLevel, ms) => {
    expect(msUntilNextStep(play({ rules: 'simple', startLevel }))).toBe(ms);
  });
});
