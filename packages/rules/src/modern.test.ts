import fc from 'fast-check';
import { suggestMoves } from '../../analysis/src/index.ts';
import { describe, expect, it } from 'vitest';
import {
  activePiece,
  cellAt,
  formatBoard,
  heldPiece,
  modern,
  msUntilNextStep,
  nextPieces,
  type Move,
  type Setup,
} from './index.ts';
import { anyBoard, anyMove, runs } from './testing/arbitraries.ts';
import { ModernModel } from './testing/model.ts';
import { at, eventTypes, play, rows, after, times, type Step } from './testing/play.ts';

const playModern = (setup: Setup, ...steps: Step[]) => play({ rules: 'modern', setup }, ...steps);
const onFloor = { active: at('T', 0, 3, 18) };

describe('the top of the board', () => {
  it('drops a new piece one row at once, for no points, if it can', () => {
    expect(activePiece(playModern({ queue: 'T' }))).toEqual(at('T', 0, 3, -1));
    expect(playModern({ queue: 'T' }).score).toBe(0);
    expect(activePiece(playModern({ queue: 'T', board: rows(20, '....G.....') }))).toEqual(at('T', 0, 3, -2));
  });

  it('keeps cells in the hidden rows, and brings them down on a clear', () => {
    const board = `.GGGGGGGGG\n${rows(19, 'G.........')}`;
    const game = playModern({ board, active: at('I', 1, -2, -3) }, 'hardDrop');
    expect([-3, -2, -1, 0].map((y) => cellAt(game, 0, y))).toEqual([null, 'I', 'I', 'I']);
    expect(game.status).toBe('playing');
  });

  it('ends the game when a piece locks wholly above it', () => {
    const game = playModern({ board: rows(20, 'G.........'), active: at('O', 0, 0, -2) }, 'hardDrop');
    expect(game.outcome).toBe('topOut');
  });
});

describe('hold', () => {
  it('takes the next piece into play when the slot is empty, and works once until a lock', () => {
    const game = playModern({ queue: 'TIOSZJL' }, 'left', 'rotateCw', 'hold');
    expect([heldPiece(game), activePiece(game)]).toEqual(['T', at('I', 0, 3, -1)]);
    expect(nextPieces(game)).toEqual([...'OSZJL']);
    expect(eventTypes(game)).toEqual(['hold', 'spawn']);
    expect(after(game, 'hold')).toBe(game);
  });

  it('spawns the held piece afresh, and leaves the queue alone', () => {
    const game = playModern({ queue: 'TIOSZJLT' }, 'rotateCw', 'hold', 'hardDrop', 700, 'hold');
    expect([heldPiece(game), activePiece(game), msUntilNextStep(game)]).toEqual([
      'O',
      at('T', 0, 3, -1),
      1000,
    ]);
    expect(nextPieces(game)).toEqual([...'SZJLT']);
  });

  it('ends the game if the piece that comes out collides', () => {
    const setup = { board: rows(20, '....G.....'), active: at('O', 0, 0, 5) };
    expect(play({ rules: { ...modern, spawnY: 0 }, setup }, 'hold').outcome).toBe('topOut');
  });
});

describe('gravity', () => {
  it('carries the remainder from row to row, and scores nothing', () => {
    // 617,796 µs a row: ten rows take 6,177.96 ms.
    const game = play({ rules: 'modern', startLevel: 3 }, 6177);
    expect([activePiece(game)?.y, activePiece(after(game, 1))?.y, game.score]).toEqual([8, 9, 0]);
  });

  it('falls the whole way in a millisecond from level 20', () => {
    const game = play({ rules: 'modern', startLevel: 20, setup: { queue: 'T' } }, 1);
    expect([activePiece(game)?.y, msUntilNextStep(game)]).toEqual([18, 500]);
  });

  it('starts from 0 when a piece leaves a ledge', () => {
    const game = playModern({ board: 'GGGG......', active: at('O', 0, 4, 17) }, 900, 'left', 300, 'right');
    expect(msUntilNextStep(game)).toBe(1000);
  });
});

describe('the lock delay', () => {
  it('is 500 ms, which a soft drop neither ends nor renews', () => {
    const game = playModern(onFloor, 499);
    expect(after(game, 'softDrop')).toBe(game);
    expect([game.pieces, after(game, 1).pieces]).toEqual([0, 1]);
  });

  it('starts again with a shift or a turn, but not with a blocked one', () => {
    expect(msUntilNextStep(playModern(onFloor, 400, 'left'))).toBe(500);
    expect(msUntilNextStep(playModern(onFloor, 400, 'rotateCw'))).toBe(500);
    expect(msUntilNextStep(playModern({ active: at('O', 0, 0, 18) }, 400, 'left', 'rotateCw'))).toBe(100);
  });

  it('ends with the fifteenth reset', () => {
    const game = playModern(onFloor, ...times(7, 499, 'left', 499, 'right'));
    expect(game.pieces).toBe(0);
    expect(eventTypes(after(game, 'left'))).toEqual(['shift', 'lock', 'spawn']);
  });

  it('spends no reset before the piece has rested', () => {
    const game = playModern({ active: at('T', 0, 3, 17) }, ...times(20, 'left', 'right'), 'softDrop');
    expect(after(game, ...times(7, 'left', 'right')).pieces).toBe(0);
  });

  it('gives all resets back at a new depth', () => {
    const ledge = { board: 'GGGG......', active: at('O', 0, 3, 17) };
    const game = playModern(ledge, ...times(7, 'left', 'right'), 'right', 1000);
    expect(activePiece(game)).toEqual(at('O', 0, 4, 18));
    expect(after(game, ...times(7, 'right', 'left')).pieces).toBe(0);
  });

  it('locks a piece with no resets left the moment that it rests again', () => {
    const lifted = playModern(
      { active: at('I', 2, 3, 17) },
      ...times(7, 'left', 'right'),
      'rotate180',
      'left',
    );
    expect([lifted.pieces, after(lifted, 999).pieces, after(lifted, 1000).pieces]).toEqual([0, 0, 1]);
    expect(after(lifted, 'softDrop').pieces).toBe(1);
  });

  it('is never renewed under rules with no resets', () => {
    const game = play({ rules: { ...modern, lockResets: 0 }, setup: onFloor }, 400, 'left');
    expect([game.pieces, msUntilNextStep(game)]).toEqual([0, 100]);
  });
});

it('plays as a model that goes a millisecond at a time', () => {
  const steer = fc.constantFrom<Step>('left', 'right', 'rotateCw', 'rotateCcw', 'rotate180');
  const phrase = fc.oneof(
    fc.array<Step>(fc.oneof(anyMove, fc.nat(600)), { maxLength: 4 }),
    fc.array<Step>(fc.oneof(steer, steer, fc.nat(30)), { maxLength: 30, size: 'max' }),
    steer.map((move): Step[] => [...times(20, 'softDrop'), move, 'hardDrop']),
  );
  // The bot's turns bring the clears, combos and spins that random moves seldom do.
  const script = fc.array(fc.oneof(phrase, fc.constant('bot' as const)), { maxLength: 24, size: 'max' });
  const board = fc.oneof(anyBoard, fc.constant('GGGG......\nGGG...GGGG\nGGGG.GGGGG\n'.repeat(3)));
  const queue = fc.stringMatching(/^[IJLOSTTTZ]{9}$/).map((letters) => `${letters}T`.repeat(20));
  const seen = new Set<string>();

  fc.assert(
    fc.property(
      board,
      queue,
      fc.integer({ min: 1, max: 20 }),
      script,
      (board, queue, startLevel, phrases) => {
        const model = new ModernModel(board, queue, startLevel);
        let game = play({ rules: 'modern', startLevel, setup: { board, queue } });
        for (const phrase of phrases) {
          for (const step of phrase === 'bot' ? suggestMoves(game) : phrase) {
            if (model.over) break;
            game = after(game, step);
            if (typeof step === 'number') model.wait(step);
            else model.move(step as Move);
            expect([
              activePiece(game),
              heldPiece(game),
              game.score,
              game.lines,
              game.pieces,
              game.elapsedMs,
            ]).toEqual([
              model.over ? null : model.piece,
              model.held,
              model.score,
              model.lines,
              model.pieces,
              model.elapsedMs,
            ]);
          }
        }
        expect(formatBoard(game)).toBe(
          model.grid
            .slice(20)
            .map((row) => row.join(''))
            .join('\n'),
        );
        for (const feature of model.seen) seen.add(feature);
      },
    ),
    runs(150),
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'lock by delay',
      'lock by resets',
      'spin mini',
      'spin full',
      'clear 2',
      'combo 1',
    ]),
  );
});
