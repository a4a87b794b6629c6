export { CODE_LENGTH, CODE_LETTERS, readCode } from './code.ts';
export {
  MAX_BATCH_STEPS,
  MESSAGE_TYPE,
  ONLINE_PATH,
  PROTOCOL_VERSION,
  RETURN_MS,
  type CloseReason,
  type Foul,
  type Garbage,
  type PageMessage,
  type Presence,
  type RoomMessage,
  type RoomView,
  type SeatView,
} from './messages.ts';
export {
  DEFAULT_NAME_LIMITS,
  FORBIDDEN_IN_NAMES,
  parseName,
  type NameLimits,
  type NameProblem,
} from './name.ts';
export { readSteps, writeSteps, type Step } from './steps.ts';
