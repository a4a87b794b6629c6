import { loadReplay, type LoadedReplay } from '@kostky/runtime';
import {
  findReplay,
  gameOptions,
  goalLeft,
  rankedBy,
  type GameState,
  type ResolvedOptions,
  type Result,
} from '../../../engine.ts';
import { wayOf } from '../../report/progress.ts';

/** The rival's game in the runtime. */
export const RIVAL = 1;

export interface Rival {
  timeline: LoadedReplay;
  /** Whether a game has the same rules, goal and pieces. */
  isRacedWith: (options: ResolvedOptions) => boolean;
  isTimed: boolean;
  /** What the lead is counted in, and how much of it a game has. */
  unit: 'lineCount' | 'pointCount';
  progressOf: (state: GameState) => number;
}

export function loadRival(text: string): Result<Rival> {
  const loaded = loadReplay(findReplay(text));
  if (!loaded.ok) return loaded;
  const timeline = loaded.value;
  const start = timeline.start.state;
  if (timeline.options.versus) return { ok: false, reason: 'versus', message: 'The replay is from a match.' };

  const options = JSON.stringify(gameOptions(start));
  const isTimed = rankedBy(timeline.options) === 'time';
  const byRows = isTimed && 'lines' in (goalLeft(start) ?? {});
  const value: Rival = {
    timeline,
    isRacedWith: (other) => JSON.stringify(other) === options,
    isTimed,
    unit: byRows ? 'lineCount' : 'pointCount',
    progressOf: byRows ? wayOf(start).doneIn : ({ score }) => score,
  };
  return { ok: true, value };
}
