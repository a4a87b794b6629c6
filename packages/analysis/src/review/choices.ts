// The places that a player could choose from, and the one that they chose.
import type { Piece } from '@kostky/rules';
import {
  PIECE_TYPES,
  pieceCells,
  rowsToFall,
  shapeOf,
  shift,
  turn,
  copyGame,
  softDrop,
  type Game,
  type Spin,
} from '@kostky/rules/internal';
import type { FirstLock } from '../attack/ratings.ts';
import { rowOf, ROWS } from '../columns.ts';
import { toPlace } from '../places.ts';
import { afterHold, searchLandings, type Legs, type Route } from '../search.ts';
import type { Turn } from './turns.ts';

/** From this speed, a piece has landed before a player can move it. */
const INSTANT_GRAVITY_US = 8000;

export interface Choice extends FirstLock {
  readonly piece: Piece;
  readonly spin: Spin;
  /** Whether it is for the piece that hold brings out. */
  readonly holds: boolean;
}

export interface Option extends Choice {
  readonly route: Route;
}

export interface Decision {
  /** What the player knew. */
  readonly game: Game;
  readonly own: Choice;
  readonly options: Option[];
}

const onTheFloor: Legs = (route, reach) => {
  const { game } = route;
  const rows = rowsToFall(game);
  if (rows) {
    const falling = copyGame(game, game.events);
    falling.y += rows - 1;
    return reach(softDrop(falling), route, 'softDrop', rows);
  }
  reach(turn(game, 1), route, 'rotateCw');
  reach(turn(game, 3), route, 'rotateCcw');
  reach(shift(game, -1), route, 'left');
  reach(shift(game, 1), route, 'right');
};

function legsFor({ position, level }: Game): Legs | undefined {
  const { gravity, rules } = position.options;
  const us = rules.gravityUs[Math.min(level, rules.gravityUs.length) - 1]!;
  return gravity && rules.lockDelayMs && us <= INSTANT_GRAVITY_US ? onTheFloor : undefined;
}

/** The same text for two rotations that cover the same cells. */
const cellsKey = ({ piece }: Choice): string => JSON.stringify(pieceCells(piece));

export function decisionOf({ start, swapped, end }: Turn): Decision {
  // A hold that brings out an unseen piece is a gamble, so the choice begins after it.
  const game = (swapped && !afterHold(start as Game) ? swapped : start) as Game;

  function choiceOf(from: Game, piece: Piece, spin: Spin): Choice {
    const place = toPlace(piece.rotation, piece.x, Math.max(piece.y, rowOf(ROWS - 1)), spin);
    const next = from !== game && game.position.held < 0 ? 2 : 1;
    return { kind: from.kind, place, held: from.position.held, next, piece, spin, holds: from !== start };
  }

  const options = new Map<string, Option>();
  for (const from of [game, afterHold(game)]) {
    if (!from) continue;
    const visit = (route: Route, y: number, spin: Spin): void => {
      const { kind, rotation, x } = route.game;
      const choice = choiceOf(from, { type: PIECE_TYPES[kind]!, rotation, x, y } as Piece, spin);
      const key = `${choice.held} ${choice.next} ${spin} ${cellsKey(choice)}`;
      if (rowOf(y) < ROWS && !options.has(key)) options.set(key, { ...choice, route });
    };
    searchLandings(from, visit, { legs: legsFor(game), spins: true });
  }

  const { piece, spin } = end.events.find((event) => event.type === 'lock')!;
  return { game, own: choiceOf((swapped ?? start) as Game, piece, spin), options: [...options.values()] };
}

/** Whether two choices are the same piece in the same pose, one column apart. */
export function areNeighbours(one: Choice, other: Choice): boolean {
  const [cells, others] = [one, other].map(({ kind, piece }) => {
    const shape = shapeOf(kind, piece.rotation);
    return shape.cells.map(({ x, y }) => ({ x: piece.x + x, y: y - shape.top }));
  });
  return (
    one.holds === other.holds &&
    [-1, 1].some((dx) => cells!.every(({ x, y }, at) => others![at]!.x === x + dx && others![at]!.y === y))
  );
}
