import { WIDTH } from '@kostky/rules/internal';
import type { Columns } from '../columns.ts';

/** A game as the search sees it, some locks ahead. */
export interface Node {
  readonly columns: Columns;
  /** The kind in the hold, or −1. */
  held: number;
  /** Where in the known queue the piece in play is. */
  next: number;
  chain: boolean;
  streak: number;
  /** Rows of garbage that wait, and that have risen. Their holes are not known, so they are not in `columns`. */
  incoming: number;
  risen: number;
  /** Which of the first locks it comes from. */
  root: number;
  /** What its locks were worth. */
  reward: number;
  /** That, and the rating of its board. */
  rating: number;
}

export const createNode = (columns: Columns = new Int32Array(WIDTH)): Node => ({
  columns,
  held: -1,
  next: 0,
  chain: false,
  streak: 0,
  incoming: 0,
  risen: 0,
  root: 0,
  reward: 0,
  rating: 0,
});

/** The best nodes of one depth, as a heap with the worst on top. All its nodes are made at the start. */
export interface Beam {
  readonly nodes: Node[];
  size: number;
  /** The node to build the next candidate in. */
  spare: Node;
}

export function createBeam(width: number): Beam {
  const memory = new Int32Array(width * WIDTH);
  const nodes = Array.from({ length: width }, (_, index) =>
    createNode(memory.subarray(index * WIDTH, (index + 1) * WIDTH)),
  );
  return { nodes, size: 0, spare: createNode() };
}

/** Keeps the spare node if it is among the best; the one that it displaces becomes the spare. */
export function offerSpare(beam: Beam): void {
  const { nodes, spare: node } = beam;
  let index = 0;
  if (beam.size < nodes.length) {
    index = beam.size++;
    beam.spare = nodes[index]!;
    for (; index > 0 && nodes[(index - 1) >> 1]!.rating > node.rating; index = (index - 1) >> 1) {
      nodes[index] = nodes[(index - 1) >> 1]!;
    }
  } else {
    if (node.rating <= nodes[0]!.rating) return;
    beam.spare = nodes[0]!;
    for (let child = 1; child < beam.size; child = 2 * index + 1) {
      if (child + 1 < beam.size && nodes[child + 1]!.rating < nodes[child]!.rating) child++;
      if (nodes[child]!.rating >= node.rating) break;
      nodes[index] = nodes[child]!;
      index = child;
    }
  }
  nodes[index] = node;
}

export function bestOf({ nodes, size }: Beam): Node | undefined {
  let best: Node | undefined;
  for (let index = 0; index < size; index++)
    if (!best || nodes[index]!.rating > best.rating) best = nodes[index];
  return best;
}
