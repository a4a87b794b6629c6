export { cleanUpAll, type Cleanup } from './cleanup.ts';
export type { Clock } from './clock.ts';
export { createCommands, type Commands } from './commands.ts';
export { callSafely, throwLater } from './errors.ts';
export type { Channels, Listener, Request } from './events.ts';
export { createLocalMatch, type LocalMatchHost, type MatchResult } from './match/local-match.ts';
export {
  createPlay,
  isEngaged,
  isLive,
  isTimed,
  isUnderWay,
  type Driver,
  type GameResult,
  type Play,
  type Session,
} from './play.ts';
export { LOCAL_MATCH, ONLINE_MATCH, TRAINING, type Policy } from './policy.ts';
export { createRuntime } from './runtime.ts';
export { runInSlices, thinkInSlices } from './slices.ts';
export { addBot } from './sources/bot.ts';
export { addKeys, type Keys } from './sources/keys.ts';
export { steadyPace, teachingPace } from './sources/paces.ts';
export { createPlayback, SPEEDS, type Playback } from './sources/playback.ts';
export { addRemote, type Remote } from './sources/remote.ts';
export { addRival } from './sources/replay.ts';
export { createTimeline, loadReplay, type LoadedReplay, type Moment, type Timeline } from './timeline.ts';
export type { Runtime } from './types.ts';
