// For the other packages of this repository. Nothing here is public API.
export {
  CEILING,
  fits,
  FLOOR,
  FULL_ROW,
  fullRows,
  HEIGHT,
  landingY,
  WIDTH,
  withoutFullRows,
  withPiece,
  type Board,
} from './board.ts';
export { buildGame } from './build.ts';
export { fail, flag, oneOf, optional, record, refuseFault, whole, type Check } from './check.ts';
export { createGameLeniently } from './create.ts';
export { takeNext } from './deal.ts';
export { attackOf, MAX_RISE } from './garbage.ts';
export { kicksFor } from './kicks.ts';
export { msUntilNextMatchStep } from './match/match.ts';
export { crossAttacks, type Delivery, type TimedAttack } from './match/routing.ts';
export { BREAK_MS, followRounds, type Rounds } from './match/rounds.ts';
export { forBoth, hasStopped, opponentOf, PLAYERS } from './match/rules.ts';
export type { Pair } from './match/types.ts';
export { MODE_NAMES, type ModeData } from './modes.ts';
export { hold, rowsToFall, shift, softDrop, turn } from './moves.ts';
export { I, O, PIECE_TYPES, pieceCells, shapeOf, spawnX, T, type Shape } from './pieces.ts';
export { K2 } from './replay/format.ts';
export { readActions } from './replay/parse.ts';
export { writeNumber } from './replay/text.ts';
export { writeAction } from './replay/write.ts';
export { createRecorder, type Recorder } from './replay/recorder.ts';
export { playActions, verifyParsed } from './replay/verify.ts';
export { RULES_NAMES } from './rules.ts';
export { spinOf } from './scoring.ts';
export {
  boardVersion,
  dropDistance,
  isHoldUsed,
  modeOf,
  positionVersion,
  stackHeight,
  totalAttack,
} from './selectors.ts';
export { copyGame, type Game } from './state.ts';
export type { Spin } from './types.ts';
export { draw } from './random.ts';
export { refuse } from './result.ts';
export {
  battleOrder,
  createBattle,
  pressureBy,
  reduceBattle,
  type Battle,
  type BattleAction,
} from './group/battle.ts';
export { championOf, createKnockout, decideDuel, knockoutOrder, type Knockout } from './group/knockout.ts';
export { createRace, isRacing, raceOrder, reduceRace, type Race } from './group/race.ts';
export type { Step } from './group/step.ts';
export { AIMS, targetsOf, type Aim, type Contender } from './group/targets.ts';
export { fromSnapshot, takeSnapshot, type Snapshot } from './snapshot.ts';
