// Gives the search's rating of any one place, where the bot asks only for the best.
import { PIECE_TYPES, type Game } from '@kostky/rules/internal';
import type { Place } from '../places.ts';
import { bestOf, createBeam, type Beam, type Node } from './beam.ts';
import { createSearch, deepen, startOf, TOP_OUT, tryPiece, tryPlace } from './expand.ts';
import type { Weights } from './weights.ts';

/** One way to lock the piece in play, or the one that hold brings out. */
export interface FirstLock {
  readonly kind: number;
  readonly place: Place;
  /** The kind in the hold afterwards, or −1. */
  readonly held: number;
  /** Where in the known queue the following piece is. */
  readonly next: number;
}

export interface Rater {
  /** The piece in play and the previews. */
  readonly queue: readonly number[];
  /** The best position that `depth` pieces lead to, this lock first. The next call overwrites it. */
  follow(lock: FirstLock, depth: number): Generator<unknown, Node>;
  /** The rating after all known pieces and one more, averaged over the seven that it could be. */
  rateWithUnknown(lock: FirstLock): Generator<unknown, number>;
}

/** Each lock gets a beam of its own, so all are searched equally well. */
export function createRater(game: Game, weights: Weights, width: number): Rater {
  const search = createSearch(game, weights, width);
  const start = startOf(game);
  const beams = [createBeam(width), createBeam(width)] as const;
  const single = createBeam(1);

  function searchFrom({ kind, place, held, next }: FirstLock, depth: number): Generator<unknown, Beam> {
    search.seen.fill(0);
    beams[0].size = 0;
    tryPlace(search, beams[0], start, kind, place, held, next);
    return deepen(search, beams, depth, search.rules.hold);
  }

  function rateNext(node: Node, kind: number): number {
    search.seen.fill(0);
    single.size = 0;
    tryPiece(search, single, node, kind, node.held, node.next);
    if (node.held >= 0) tryPiece(search, single, node, node.held, kind, node.next);
    return bestOf(single)?.rating ?? TOP_OUT;
  }

  return {
    queue: search.queue,
    *follow(lock, depth) {
      return bestOf(yield* searchFrom(lock, depth))!;
    },
    *rateWithUnknown(lock) {
      const { nodes, size } = yield* searchFrom(lock, Infinity);
      let best = -Infinity;
      for (const node of nodes.slice(0, size)) {
        const sum = PIECE_TYPES.reduce((total, _, kind) => total + rateNext(node, kind), 0);
        best = Math.max(best, sum / PIECE_TYPES.length);
        yield;
      }
      return best;
    },
  };
}
