export { createGame } from './create.ts';
export { createMatch, garbageDue, reduceMatch } from './match/match.ts';
export { createMatchRecord } from './match/record.ts';
export type { Match, MatchAction, MatchEvent, MatchOptions, Player, RoundResult } from './match/types.ts';
export { verifyMatch } from './match/verify.ts';
export { rankedBy } from './modes.ts';
export type { Mode } from './modes.ts';
export { formatBoard, parseBoard } from './notation.ts';
export { reduce } from './reduce.ts';
export { createReplay } from './replay/create.ts';
export { findReplay } from './replay/find.ts';
export { parseReplay } from './replay/parse.ts';
export { verifyReplay } from './replay/verify.ts';
export { classic, modern, simple } from './rules.ts';
export type { Handling, Rules } from './rules.ts';
export {
  activeCells,
  activePiece,
  cellAt,
  gameOptions,
  ghostCells,
  goalLeft,
  heldPiece,
  incomingBatches,
  incomingRows,
  msUntilNextStep,
  nextPieces,
} from './selectors.ts';
export type {
  Action,
  Cell,
  GameEvent,
  GameOptions,
  GameState,
  Move,
  Outcome,
  Piece,
  PieceType,
  ResolvedOptions,
  Result,
  Setup,
  Status,
} from './types.ts';
