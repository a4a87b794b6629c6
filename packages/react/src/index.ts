'use client';

export * from './core.ts';
export { findReplay } from './engine.ts';
export { ReplayViewer, type ReplayViewerProps } from './features/viewer/ReplayViewer.tsx';
export { Autoplay, type AutoplayProps } from './features/autoplay/Autoplay.tsx';
export { Effects } from './features/effects/Effects.tsx';
export { GamepadInput } from './features/gamepad/GamepadInput.tsx';
export { Hint, type HintProps } from './features/hint/Hint.tsx';
export { Narration, type NarrationProps } from './features/narration/Narration.tsx';
export { SettingsPanel, type SettingsPanelProps } from './features/settings/SettingsPanel.tsx';
export { Sound, type SoundProps } from './features/sound/Sound.tsx';
export { Records, type RecordsProps } from './features/records/Records.tsx';
export { useTetrisBests, type BestGame } from './features/records/use-records.ts';
export { Results, type ResultsProps } from './features/results/Results.tsx';
export { Saves, type SavesProps } from './features/saves/Saves.tsx';
export type { ReplayViewerHandle } from './features/viewer/handle.ts';
export type { ReplayNote } from './features/viewer/notes.ts';
