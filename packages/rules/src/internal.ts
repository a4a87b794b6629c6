// For the other packages of this repository. Nothing here is public API.
export {
  CEILING,
  fits,
  FLOOR,
  FULL_ROW,
  fullRows,
  landingY,
  withoutFullRows,
  withPiece,
  type Board,
} from './board.ts';
export { createGameLeniently } from './create.ts';
export { garbageDue, msUntilNextMatchStep } from './match/match.ts';
export { crossAttacks, type Delivery, type TimedAttack } from './match/routing.ts';
export { MODE_NAMES } from './modes.ts';
export { hold, rowsToFall, shift, softDrop, turn } from './moves.ts';
export { PIECE_TYPES, pieceCells, shapeOf, spawnX, type Shape } from './pieces.ts';
export { createRecorder, type Recorder } from './replay/recorder.ts';
export { RULES_NAMES } from './rules.ts';
export { boardVersion, dropDistance, modeOf } from './selectors.ts';
export { copyGame, type Game } from './state.ts';
