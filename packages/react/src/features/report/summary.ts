import { createGame, parseReplay, rankedBy, reduce, type Action, type GameEvent } from '../../engine.ts';
import { stepsOf } from '../../shared/game/steps.ts';
import { wayOf } from './progress.ts';

export const CLEAR_KINDS = ['singles', 'doubles', 'triples', 'quads', 'spins', 'perfects'] as const;

type ClearKind = (typeof CLEAR_KINDS)[number];

/** Where a game stood after a lock, or at its end. */
interface Mark {
  ms: number;
  score: number;
  /** How much of the way to the goal lay behind. */
  done: number;
}

/** What a replay tells beyond its result. */
export interface Summary {
  /** The length of the way to the goal; 0 in a game that is ranked by score. */
  way: number;
  pieces: number;
  elapsedMs: number;
  clears: Record<ClearKind, number>;
  marks: Mark[];
}

function kindsOf(event: GameEvent): ClearKind[] {
  if (event.type !== 'clear') return [];
  const kind = event.spin === 'none' ? CLEAR_KINDS[Math.min(event.rows.length, 4) - 1]! : 'spins';
  return event.perfect ? [kind, 'perfects'] : [kind];
}

/** Plays a replay once. A game with no replay, or a broken one, has no summary. */
export function summarize(replay: string | null | undefined): Summary | undefined {
  const parsed = parseReplay(replay ?? '');
  if (!parsed.ok) return undefined;
  const { options, actions } = parsed.value;
  let state = createGame(options);
  const way = wayOf(state);
  const clears = { singles: 0, doubles: 0, triples: 0, quads: 0, spins: 0, perfects: 0 };
  const marks: Mark[] = [];
  const mark = (): number => marks.push({ ms: state.elapsedMs, score: state.score, done: way.doneIn(state) });

  function play(action: Action): void {
    const { pieces } = state;
    state = reduce(state, action);
    if (state.pieces === pieces) return;
    for (const kind of state.events.flatMap(kindsOf)) clears[kind]++;
    mark();
  }

  // Step by step, so that a piece that time locks gets its own millisecond.
  for (const action of actions) for (const step of stepsOf(action, () => state)) play(step);
  mark();

  return {
    way: rankedBy(options) === 'time' ? way.length : 0,
    pieces: state.pieces,
    elapsedMs: state.elapsedMs,
    clears,
    marks,
  };
}

/** When a game had come so far on its way, if it ever did. */
export const timeAt = ({ marks }: Summary, done: number): number | undefined =>
  marks.find((mark) => mark.done >= done)?.ms;
