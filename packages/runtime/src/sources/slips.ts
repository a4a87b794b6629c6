import type { GameState, Move } from '@kostky/rules';
import type { Planner } from '../slices.ts';

/** The share of its pieces that an opponent misplaces, by its strength. A stronger one misplaces none. */
const SLIP_SHARES: Record<number, number> = { 1: 0.6, 2: 0.15, 3: 0.05 };
/** Multiples of these, less their whole part, spread evenly and never repeat. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const ROOT_OF_TWO = Math.SQRT2;

/** The same moves, but with one step too many or too few to the side. */
function offByOne(moves: readonly Move[], side: 'left' | 'right'): Move[] {
  const back = moves.lastIndexOf(side === 'left' ? 'right' : 'left');
  return back < 0 ? [...moves.slice(0, -1), side, 'hardDrop'] : moves.filter((_, at) => at !== back);
}

/** Makes a weak opponent err as a beginner does: it drops some pieces one column beside their place. */
export function withSlips(planner: Planner, strength: number): Planner {
  const share = SLIP_SHARES[strength];
  if (!share) return planner;
  /** The moves of the piece that slips. They are fixed, or the planner would mend the slip. */
  let slip: { pieces: number; moves: Move[]; from?: number } | undefined;
  const isSlipping = ({ pieces }: GameState): boolean => slip?.pieces === pieces;

  return {
    think: (game) => isSlipping(game) || planner.think(game),
    moves(game, made) {
      const { pieces } = game;
      if (!isSlipping(game)) {
        const moves = planner.moves(game, made);
        if (((pieces + 1) * GOLDEN_RATIO) % 1 >= share) return moves;
        slip = {
          pieces,
          moves: offByOne(moves, (pieces * ROOT_OF_TWO) % 1 < 0.5 ? 'left' : 'right'),
        };
      }
      if (made === undefined) return slip!.moves;
      slip!.from ??= made;
      return slip!.moves.slice(made - slip!.from);
    },
  };
}
