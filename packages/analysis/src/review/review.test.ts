import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createGame,
  createReplay,
  modern,
  parseReplay,
  reduce,
  verifyReplay,
  type GameOptions,
  type Move,
} from '@kostky/rules';
import { anyOptions, anySteps, runs } from '../../../rules/src/testing/arbitraries.ts';
import {
  after,
  botGame,
  field,
  play,
  rows,
  times,
  toAction,
  toLeftWall,
  toRightWall,
  type Step,
} from '../../../rules/src/testing/play.ts';
import { forge, numbers, valueOf } from '../../../rules/src/testing/replays.ts';
import { reviewGame } from '../index.ts';
import { reviewInSteps } from '../internal.ts';

const replayOf = (options: GameOptions, ...steps: Step[]) =>
  createReplay(options, ['start' as const, ...steps].map(toAction));

/** The judgement of the last piece. */
function judge(options: GameOptions, ...steps: Step[]) {
  const work = reviewInSteps(replayOf(options, ...steps));
  let step = work.next();
  while (!step.done) step = work.next();
  return valueOf(step.value).turns.at(-1)!;
}

const position = (queue: string, board: string, options: GameOptions = {}) => ({
  ...options,
  setup: { queue, board },
});

describe('any replay', () => {
  it('gets a verdict for each lock, and better moves that lock one piece', () => {
    fc.assert(
      fc.property(anyOptions, anySteps, (options, steps) => {
        const replay = replayOf(options, ...steps);
        const { pieces, accuracy, skipped } = valueOf(reviewGame(replay));
        expect([pieces.length, skipped]).toEqual([valueOf(verifyReplay(replay)).pieces, 0]);
        expect(accuracy).toBeGreaterThanOrEqual(0);
        expect(accuracy).toBeLessThanOrEqual(100);
        for (const { verdict, better } of pieces)
          expect(!!better).toBe(verdict !== 'best' && verdict !== 'good');
        if (pieces[0]?.better) {
          const start = reduce(createGame(valueOf(parseReplay(replay)).options), { type: 'start' });
          expect(after(start, ...pieces[0].better).pieces).toBe(1);
        }
      }),
      runs(12),
    );
  });

  it('gives each piece that one long wait locks its own time', () => {
    const { pieces } = valueOf(reviewGame(replayOf({}, 1e9)));
    const game = after(play({}), pieces[2].atMs);
    expect([game.pieces, after(play({}), pieces[2].atMs - 1).pieces]).toEqual([3, 2]);
  });

  it('has full accuracy with no lock', () => {
    expect(reviewGame(replayOf({}, 'left'))).toEqual({
      ok: true,
      value: { accuracy: 100, pieces: [], skipped: 0 },
    });
  });

  it.each([undefined, '', 'K9.x', replayOf({}, 'hardDrop').slice(0, -3), forge({ moves: numbers(7, 0) })])(
    'is refused as verifyReplay refuses it: %s',
    (text) => {
      expect(reviewGame(text as string)).toEqual(verifyReplay(text as string));
    },
  );

  it('is reviewed in its last 2,000 pieces', () => {
    const { game, actions } = botGame(
      { rules: { ...modern, previews: 0, hold: false }, gravity: false },
      2003,
      1,
    );
    const replay = createReplay({ rules: { ...modern, previews: 0, hold: false }, gravity: false }, actions);
    const { pieces, skipped } = valueOf(reviewGame(replay));
    expect([skipped, pieces.length, pieces[0].atMs, pieces.at(-1)!.atMs]).toEqual([
      3,
      2000,
      4,
      game.elapsedMs,
    ]);
  });
});

describe('what the player knew', () => {
  const drops = times(2, 'hardDrop');

  it('leaves out the pieces that the rules hide', () => {
    const reviews = ['SZIIII', 'SZOTLJ'].map((queue) =>
      reviewGame(replayOf({ setup: { queue } }, 'hardDrop')),
    );
    expect(reviews[0]).toEqual(reviews[1]);
  });

  it('leaves out garbage that came later', () => {
    const options = { rules: 'modern', versus: true } as const;
    const [calm, attacked] = [[], [{ rows: 12, hole: 0 }, 'hardDrop' as const]].map(
      (more) => valueOf(reviewGame(replayOf(options, ...drops, ...more))).pieces,
    );
    expect(attacked.slice(0, 2)).toEqual(calm);
  });

  it('offers no place that a piece cannot reach at full speed', () => {
    const board = rows(8, '..G......G') + rows(1, '..GGGG.GGG');
    const better = (startLevel: number) =>
      judge(position('OOOOOOO', board, { rules: 'modern', startLevel }), 'right', 'hardDrop').advice!.better
        .piece.x;
    expect(better(1)).toBeLessThan(2);
    expect(better(20)).toBeGreaterThan(2);
  });
});

describe('what the game asks for', () => {
  it('keeps a well in a marathon', () => {
    const game = position('LI', rows(4, 'GGGGGGGGG.'), { mode: 'marathon' });
    expect(judge(game, ...toLeftWall, 'hardDrop').verdict).toMatch(/best|good/);
  });

  it('takes the roof of a T-slot for no hole in versus, and for one without spins', () => {
    const board = field`
      GGGGG...GG
      GGGGGG.GGG
      GGGGGG.GGG`;
    const moves: Move[] = ['hardDrop'];
    expect(judge(position('OT', board, { rules: 'modern', versus: true }), ...moves).verdict).toMatch(
      /best|good/,
    );
    expect(judge(position('OS', board, { mode: 'sprint' }), ...moves).advice?.reason.kind).toBe('buried');
  });

  it('calls a T-slot no mistake where a perfect clear was there to take', () => {
    const game = position('OT', 'GGGGG...GG\nGGGGGG.GGG', { rules: 'modern', versus: true });
    expect(judge(game, 'hardDrop').verdict).toBe('inaccuracy');
  });

  it('does not mind a hole that the end of a sprint leaves behind', () => {
    const setup = { queue: 'SI', board: 'GGGGGGGGG.' };
    const verdicts = [0, 39].map(
      (lines) => judge({ mode: 'sprint', setup: { ...setup, lines } }, 'hardDrop').verdict,
    );
    expect(verdicts).toEqual(['inaccuracy', 'best']);
  });

  it('counts a hole for little in a board that is lost', () => {
    const lost = rows(8, 'G.GG.GGG.G\nGG.GG.G.GG') + 'GGGGGGGGG.';
    const [safe, doomed] = ['GGGGGGGGG.', lost].map((board) =>
      judge(position('SO', board), ...toLeftWall, 'hardDrop'),
    );
    expect(safe.verdict).toBe('mistake');
    expect(doomed.verdict).toMatch(/best|good/);
  });
});

describe('the reason', () => {
  it('counts and shows the buried cells', () => {
    const { advice } = judge(position('IO', '.GG.GG.GGG'), 'hardDrop');
    expect(advice!.reason).toEqual({
      kind: 'buried',
      count: 2,
      cells: [
        { x: 3, y: 19 },
        { x: 6, y: 19 },
      ],
    });
  });

  it('names a closed well', () => {
    const { verdict, advice } = judge(position('OT', rows(4, 'GGGGGGGGG.')), ...toRightWall, 'hardDrop');
    expect([verdict, advice!.reason.kind]).toEqual(['blunder', 'closedWell']);
  });

  it('names the four rows that were not taken', () => {
    const { advice } = judge(position('IO', rows(12, 'GGGGGGGGG.')), ...toLeftWall, 'hardDrop');
    expect(advice!.reason).toEqual({ kind: 'missedClear', count: 4 });
  });

  it('calls one column beside a good place a slip', () => {
    const { advice } = judge(position('OT', rows(2, '.GGGG..GGG')), 'hardDrop');
    expect([advice!.isSlip, advice!.better.moves]).toEqual([true, ['right', 'hardDrop']]);
  });

  it('says that a piece ended the game', () => {
    const { advice } = judge(position('IO', rows(16, '....GGG...')), 'rotateCw', 'hardDrop');
    expect(advice!.reason.kind).toBe('topOut');
  });

  it('never calls the end of the game an inaccuracy', () => {
    const ends = Array.from({ length: 8 }, (_, seed) =>
      judge({ rules: 'simple', seed }, ...times(20, 'hardDrop')),
    );
    const verdicts = ends
      .filter(({ advice }) => advice?.reason.kind === 'topOut')
      .map(({ verdict }) => verdict);
    expect(verdicts).toContain('mistake');
    expect(verdicts).not.toContain('inaccuracy');
  });
});
