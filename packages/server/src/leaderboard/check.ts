// The checks that need only the request's body. They are pure, so a worker can run them.
import {
  createGame,
  gameOptions,
  parseReplay,
  rankedBy,
  type Action,
  type GameOptions,
  type Result,
} from '@kostky/rules';
import { createRecorder, verifyParsed } from '@kostky/rules/internal';
import * as v from 'valibot';
import type { Settings } from '../config.ts';
import { readName } from '../players/name.ts';

export interface Submission {
  body: string;
  options: GameOptions;
  limits: Settings['limits'];
  /** It takes the place of the name in the body. */
  siteName?: string;
}

export interface CheckedGame {
  name: string;
  seed: string;
  /** As the engine writes it, so that one game has one text. */
  replay: string;
  score: number;
  lines: number;
  elapsedMs: number;
}

const bodySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ name: v.optional(v.string()), replay: v.string() }),
);

const refuse = (reason: string, message: string): Result<never> => ({ ok: false, reason, message });

/** Instant repeat and instant soft drop make about 40 moves for a piece. */
const MOVES_PER_PIECE = 100;
const MIN_MOVES_PER_SECOND = 1000;

/** Drops all that does not change the game, such as white space and leading zeros. */
function normalize(options: GameOptions, actions: Action[]): string | null {
  const recorder = createRecorder(gameOptions(createGame(options)));
  for (const action of actions) recorder.add(action);
  return recorder.text();
}

/** A game shorter than a second counts as one second. */
function movesPerSecond(actions: Action[]): number {
  let moves = 0;
  let ms = 0;
  for (const action of actions) {
    if (action.type === 'tick') ms += action.ms;
    else if (action.type !== 'start') moves++;
  }
  return (moves * 1000) / Math.max(ms, 1000);
}

export function checkSubmission({ body, options, limits, siteName }: Submission): Result<CheckedGame> {
  const sent = v.safeParse(bodySchema, body);
  const given = sent.success ? (siteName ?? sent.output.name) : undefined;
  if (!sent.success || given === undefined)
    return refuse('badBody', 'The body must be JSON with two texts: { "name", "replay" }.');
  const name = readName(given, limits);
  if (!name.ok) return name;
  const parsed = parseReplay(sent.output.replay);
  if (!parsed.ok) return parsed;
  // Before the game is played, which takes far longer than counting.
  const maxMoves = Math.max(MIN_MOVES_PER_SECOND, MOVES_PER_PIECE * limits.piecesPerSecond);
  if (movesPerSecond(parsed.value.actions) > maxMoves) {
    return refuse('tooFast', `The game has more than ${maxMoves} moves a second.`);
  }
  const played = verifyParsed(parsed.value, options);
  if (!played.ok) return played;

  const { outcome, score, lines, pieces, elapsedMs } = played.value;
  if (!outcome) return refuse('unfinished', 'The replay stops before the end of the game.');
  if (outcome !== 'goal' && rankedBy(options) === 'time') {
    return refuse('shortOfGoal', 'This board ranks by time, and the game did not reach its goal.');
  }
  if (pieces * 1000 > limits.piecesPerSecond * elapsedMs) {
    return refuse('tooFast', `The game is faster than ${limits.piecesPerSecond} pieces a second.`);
  }
  const replay = normalize(parsed.value.options, parsed.value.actions);
  if (!replay) return refuse('tooLong', 'The game is longer than a replay can be (2 MB).');
  const seed = `${played.value.options.seed}`;
  return {
    ok: true,
    value: { name: name.value, seed, replay, score, lines, elapsedMs },
  };
}
