'use client';

export * from './core.ts';
export { findReplay } from './engine.ts';
export { ReplayViewer, type ReplayViewerProps } from './addons/viewer/ReplayViewer.tsx';
export { Autoplay, type AutoplayProps } from './addons/autoplay/Autoplay.tsx';
export { GamepadInput } from './addons/gamepad/GamepadInput.tsx';
export { Hint, type HintProps } from './addons/hint/Hint.tsx';
export { Narration, type NarrationProps } from './addons/narration/Narration.tsx';
export { SettingsPanel, type SettingsPanelProps } from './addons/settings/SettingsPanel.tsx';
export { Sound, type SoundProps } from './addons/sound/Sound.tsx';
export { Records, type RecordsProps } from './addons/records/Records.tsx';
export { useTetrisBests, type BestGame } from './addons/records/use-records.ts';
export { Results, type ResultsProps } from './addons/results/Results.tsx';
export { Saves, type SavesProps } from './addons/saves/Saves.tsx';
