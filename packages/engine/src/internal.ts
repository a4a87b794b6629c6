// For the React package alone. Nothing here is public API.
export { createTrustedGame } from './create-trusted.ts';
export { MODE_NAMES } from './modes.ts';
export { pieceCells } from './pieces.ts';
export { createRecorder } from './replay/recorder.ts';
export type { Recorder } from './replay/recorder.ts';
export { RULES_NAMES } from './rules.ts';
export { boardVersion, dropDistance, modeOf } from './selectors.ts';
