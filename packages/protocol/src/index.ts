export type { Step } from '@kostky/rules/internal';
export { CODE_LENGTH, CODE_LETTERS, readCode } from './code.ts';
export { readMatchId, readStreamKey } from './link.ts';
export {
  MAX_BATCH_STEPS,
  MESSAGE_TYPE,
  ONLINE_PATH,
  PROTOCOL_VERSION,
  RETURN_MS,
  type CloseReason,
  type Garbage,
  type HostMessage,
  type PageMessage,
  type RoomMessage,
  type SeatRequest,
} from './messages.ts';
export { readSteps, writeSteps } from './steps.ts';
export type { MatchGames, StoredMatch } from './stored-match.ts';
export {
  diffViews,
  FORMATS,
  GROUP_FORMATS,
  MAX_BOT_STRENGTH,
  MAX_BOTS,
  MAX_PLAYERS,
  MAX_TEAMS,
  patchView,
  RACE_GOALS,
  type DuelView,
  type EntrantView,
  type Format,
  type Foul,
  type PairingView,
  type Phase,
  type Presence,
  type ResultView,
  type RoomView,
  type SeatView,
  type Setup,
  type Standing,
} from './view.ts';
export {
  DEFAULT_NAME_LIMITS,
  FORBIDDEN_IN_NAMES,
  parseName,
  type NameLimits,
  type NameProblem,
} from './name.ts';
