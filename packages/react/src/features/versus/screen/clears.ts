import { forBoth, type Pair } from '@kostky/rules/internal';
import { cellAt, createGame, parseReplay, reduce, verifyMatch, type Action } from '../../../engine.ts';
import { stepsOf } from '../../../shared/game/steps.ts';

/** The rows that a player cleared. */
export interface Clears {
  /** Those that were garbage. */
  garbage: number;
  /** Those that went four at a time. */
  byFour: number;
  all: number;
}

function addClears(sum: Clears, replay: string): Clears {
  const parsed = parseReplay(replay);
  if (!parsed.ok) return sum;
  let game = createGame(parsed.value.options);

  function play(action: Action): void {
    const before = game;
    game = reduce(before, action);
    const rows = game.events.find((event) => event.type === 'clear')?.rows ?? [];
    sum.all += rows.length;
    if (rows.length === 4) sum.byFour += 4;
    // A row of garbage has one hole, so one of two cells shows it.
    sum.garbage += rows.filter((y) => [0, 1].some((x) => cellAt(before, x, y) === 'G')).length;
  }

  for (const action of parsed.value.actions) for (const step of stepsOf(action, () => game)) play(step);
  return sum;
}

/** Both players' clears in the finished rounds of a match, in the record's order. */
export function clearsIn(record: string): Pair<Clears> | undefined {
  const match = verifyMatch(record);
  if (!match.ok) return undefined;
  const rounds = match.value.rounds.filter(({ finished }) => finished);
  return forBoth((player) =>
    rounds.map(({ replays }) => replays[player]).reduce(addClears, { garbage: 0, byFour: 0, all: 0 }),
  );
}
