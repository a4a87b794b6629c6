import { suggestMoves } from '../../../analysis/src/index.ts';
import { createGame, formatBoard, reduce } from '../index.ts';
import type { Action, GameEvent, GameOptions, GameState, Move, Piece, PieceType } from '../index.ts';

export { MODE_NAMES as ALL_MODES } from '../modes.ts';
export { RULES_NAMES as RULE_SETS } from '../rules.ts';
export const ALL_TYPES = ['I', 'J', 'L', 'O', 'S', 'T', 'Z'] as const;

/** An action in short: a number is a tick, and an object garbage. */
export type Step = Move | 'start' | 'pause' | 'resume' | 'restart' | number | { rows: number; hole: number };

export const toAction = (step: Step): Action =>
  typeof step === 'number'
    ? { type: 'tick', ms: step }
    : typeof step === 'object'
      ? { type: 'garbage', ...step }
      : { type: step };

export const after = (game: GameState, ...steps: Step[]): GameState =>
  steps.map(toAction).reduce(reduce, game);

export const play = (options: GameOptions, ...steps: Step[]): GameState =>
  after(createGame(options), 'start', ...steps);

export const times = (count: number, ...steps: Step[]): Step[] =>
  Array.from({ length: count }, () => steps).flat();

export const toLeftWall = times(9, 'left');
export const toRightWall = times(9, 'right');

export const at = (type: PieceType, rotation: Piece['rotation'], x: number, y: number): Piece => ({
  type,
  rotation,
  x,
  y,
});

/** The locked cells, without the empty rows above them. */
export const stack = (game: GameState): string => formatBoard(game).replace(/^(\.{10}\n?)+/, '');

export const field = ([drawing]: TemplateStringsArray): string => drawing!.trim().replace(/ /g, '');

export const rows = (count: number, row: string): string => `${row}\n`.repeat(count);

export const eventTypes = (game: GameState): string[] => game.events.map((event) => event.type);

export const eventOf = <Type extends GameEvent['type']>(game: GameState, type: Type) =>
  game.events.find((event): event is Extract<GameEvent, { type: Type }> => event.type === type);

export function figures({ status, outcome, score, level, lines, pieces, elapsedMs }: GameState) {
  return { status, outcome, score, level, lines, pieces, elapsedMs };
}

/** Lets the bot play, waiting `paceMs` before each piece, until the game ends or has locked `pieces`. */
export function botGame(options: GameOptions, pieces: number, paceMs = 0) {
  const steps: Step[] = ['start'];
  let game = play(options);
  while (game.status === 'playing' && game.pieces < pieces) {
    game = after(game, paceMs);
    const moves = suggestMoves(game);
    game = after(game, ...moves);
    steps.push(paceMs, ...moves);
  }
  return { game, actions: steps.map(toAction) };
}

export const risenRows = ({ events }: Pick<GameState, 'events'>): number =>
  events.reduce((sum, event) => sum + (event.type === 'lock' ? (event.garbage ?? 0) : 0), 0);
