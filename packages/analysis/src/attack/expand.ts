// The beam search over the piece in play, the hold and the previews. The attacking bot and the review share it.
import { incomingRows, type Rules } from '@kostky/rules';
import { attackOf, HEIGHT, MAX_RISE, shapeOf, T, WIDTH, type Game } from '@kostky/rules/internal';
import { addPiece, copyColumns, countBits, fullRowsOf, removeRows, toColumns } from '../columns.ts';
import { findPlaces, MAX_PLACES, rotationAt, rowAt, spinAt, xAt, type Place } from '../places.ts';
import { createNode, offerSpare, type Beam, type Node } from './beam.ts';
import { rateBoard } from './rate.ts';
import type { Weights } from './weights.ts';

/** Few enough for a page even on the first move, when the code is not yet compiled and is many times slower. */
const NODES_PER_STEP = 50;
/** For a lock that ends the game. It outweighs all else. */
export const TOP_OUT = -1e6;

export interface Search {
  readonly rules: Rules;
  readonly weights: Weights;
  /** The piece in play and the previews. */
  readonly queue: readonly number[];
  /** By the hash of a position: that hash, and the best reward that has led there. */
  readonly seen: Int32Array;
  readonly places: Int32Array;
  nodes: number;
}

export function createSearch({ kind, position }: Game, weights: Weights, width: number): Search {
  const { kinds, next, options } = position;
  return {
    rules: options.rules,
    weights,
    queue: [kind, ...kinds.slice(next, next + options.rules.previews)],
    seen: new Int32Array(2 ** Math.ceil(Math.log2(width * 128))),
    places: new Int32Array(MAX_PLACES),
    nodes: 0,
  };
}

/** The position before the piece in play locks. */
export function startOf(game: Game): Node {
  const { board, chain, streak } = game.position;
  return Object.assign(createNode(toColumns(board)), { chain, streak, incoming: incomingRows(game) });
}

/** Whether another order of the same pieces has reached this position with as much reward. */
function isRepeat({ seen }: Search, node: Node): boolean {
  let hash =
    (node.held + 1) | (node.next << 3) | (+node.chain << 7) | (node.streak << 8) | (node.incoming << 16);
  for (let x = 0; x < WIDTH; x++) {
    hash = Math.imul(hash, 0x9e3779b1) + node.columns[x]!;
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash, 0x85ebca6b) | 1;
  const entry = (hash >>> 12) & (seen.length - 2);
  if (seen[entry] === hash && seen[entry + 1]! >= node.reward) return true;
  seen[entry] = hash;
  seen[entry + 1] = node.reward;
  return false;
}

/** Locks a piece on a copy of `parent`, as the reducer would, and adds what that is worth. */
function lockInto(node: Node, parent: Node, kind: number, place: Place, { rules, weights }: Search): void {
  const { columns } = node;
  const shape = shapeOf(kind, rotationAt(place));
  const spin = spinAt(place);
  copyColumns(parent.columns, columns);
  addPiece(columns, shape, xAt(place), rowAt(place));
  const full = fullRowsOf(columns);
  let reward = kind === T && !(full && spin === 'full') ? weights.wastedT : 0;

  if (full) {
    removeRows(columns, full);
    const rows = countBits(full);
    let filled = 0;
    for (let x = 0; x < WIDTH; x++) filled |= columns[x]!;
    node.chain = rows >= 4 || spin !== 'none';
    const backToBack = node.chain && parent.chain && rules.backToBackPercent > 0;
    const perfect = !filled && !parent.risen && rules.perfectPoints[0]! > 0;
    const attack = attackOf(rows, spin, rules.comboPoints ? parent.streak : 0, backToBack, perfect);
    node.streak = parent.streak + 1;
    node.incoming = Math.max(0, parent.incoming - attack);
    node.risen = parent.risen;
    reward += weights.attack * attack;
    if (rows < 4 && spin !== 'full') reward += weights.plainClear + weights.plainRow * rows;
  } else {
    const rising = Math.min(parent.incoming, MAX_RISE);
    node.chain = parent.chain;
    node.streak = 0;
    node.incoming = parent.incoming - rising;
    node.risen = parent.risen + rising;
    if (rowAt(place) - shape.bottom + parent.risen >= HEIGHT) reward += TOP_OUT;
  }
  const underSpawn = columns[3]! | columns[4]! | columns[5]! | columns[6]!;
  if (underSpawn >> Math.max(0, HEIGHT - 2 - rules.spawnY - node.risen)) reward += TOP_OUT;
  node.reward = parent.reward + reward;
}

/** Offers the beam the position after a lock, in which `held` is in the hold and piece number `next` in play. */
export function tryPlace(
  search: Search,
  beam: Beam,
  parent: Node,
  kind: number,
  place: Place,
  held: number,
  next: number,
): void {
  const { weights } = search;
  const node = beam.spare;
  search.nodes++;
  node.root = parent.root;
  node.held = held;
  node.next = next;
  lockInto(node, parent, kind, place, search);
  if (isRepeat(search, node)) return;
  node.rating =
    node.reward +
    (node.chain ? weights.backToBackKept : 0) +
    (held === T ? weights.heldT : 0) +
    rateBoard(
      node.columns,
      node.incoming + node.risen,
      weights.slotForDouble ? (held === T ? 2 : 1) : 0,
      weights,
    );
  offerSpare(beam);
}

export function tryPiece(
  search: Search,
  beam: Beam,
  parent: Node,
  kind: number,
  held: number,
  next: number,
): void {
  const count = findPlaces(parent.columns, kind, search.rules, false, search.places);
  for (let index = 0; index < count; index++)
    tryPlace(search, beam, parent, kind, search.places[index]!, held, next);
}

function expand(search: Search, beam: Beam, parent: Node, holds: boolean): void {
  const { queue } = search;
  const { held, next } = parent;
  // Past the previews the piece in play is unknown, but it can be swapped for the held one.
  const kind = next < queue.length ? queue[next]! : -1;
  if (kind >= 0) tryPiece(search, beam, parent, kind, held, next + 1);
  if (!holds || held === kind) return;
  if (held >= 0) tryPiece(search, beam, parent, held, kind, next + 1);
  else if (next + 1 < queue.length) tryPiece(search, beam, parent, queue[next + 1]!, kind, next + 2);
}

/**
 * Follows the first locks in `beam` until `depth` pieces have locked, and gives the last beam that had a node.
 * It pauses after each small step, and gives the nodes searched so far.
 */
export function* deepen(
  search: Search,
  [beam, deeper]: readonly [Beam, Beam],
  depth: number,
  holds: boolean,
): Generator<number, Beam> {
  let pausedAt = search.nodes;
  for (let locked = 1; locked < Math.min(depth, search.queue.length); locked++) {
    search.seen.fill(0);
    deeper.size = 0;
    for (let index = 0; index < beam.size; index++) {
      expand(search, deeper, beam.nodes[index]!, holds);
      if (search.nodes - pausedAt >= NODES_PER_STEP) yield (pausedAt = search.nodes);
    }
    if (!deeper.size) break;
    [beam, deeper] = [deeper, beam];
  }
  return beam;
}
