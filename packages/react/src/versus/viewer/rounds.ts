import { loadTimeline, type Timeline } from '../../addons/viewer/timeline.ts';
import type { TetrisAddon } from '../../core.ts';
import { reduce, type Action, type GameState } from '../../engine.ts';
import { worthOf } from '../screen/pace.ts';

/** One player's game in a round. */
export interface Track {
  timeline: Timeline;
  /** What the clears were worth once so many pieces had locked. */
  attackAfter: (pieces: number) => number;
}

/** Takes a replay of a verified match. */
export function loadTrack(replay: string): Track {
  const loaded = loadTimeline(replay);
  if (!loaded.ok) throw new Error(`kostky: ${loaded.message}`);
  const timeline = loaded.value;
  const totals: { pieces: number; attack: number }[] = [];
  let game: GameState = timeline.start.state;
  timeline.advance(timeline.start, Infinity, (action) => {
    const before = game;
    game = reduce(game, action);
    const worth = game === before ? 0 : worthOf(game);
    if (worth) totals.push({ pieces: game.pieces, attack: (totals.at(-1)?.attack ?? 0) + worth });
  });
  return {
    timeline,
    attackAfter: (pieces) => totals.findLast((total) => total.pieces <= pieces)?.attack ?? 0,
  };
}

/** A longer step is a seek, which skips its effects. */
const MAX_STEP_MS = 500;

/** Gives a function that brings a game to any time of its timeline. */
export function createFollower(addon: TetrisAddon, timeline: Timeline): (ms: number) => void {
  let place = timeline.start;
  addon.load(place.state, [], { driver: 'replay' });

  return (ms) => {
    const stepMs = ms - place.state.elapsedMs;
    if (stepMs >= 0 && stepMs <= MAX_STEP_MS) {
      const actions: Action[] = [];
      place = timeline.advance(place, ms, (action) => actions.push(action));
      for (const action of actions) addon.drive('replay', action);
    } else if (stepMs < 0 || place.index < timeline.end.index) {
      place = ms ? timeline.atTime(ms) : timeline.start;
      addon.load(place.state, [], { driver: 'replay' });
    }
  };
}
