// All that can be told from a request's body alone. It is pure, so a worker can run it.
import {
  createGame,
  gameOptions,
  parseReplay,
  rankedBy,
  verifyReplay,
  type GameOptions,
  type Result,
} from '@kostky/rules';
import { createRecorder } from '@kostky/rules/internal';
import * as v from 'valibot';
import type { Settings } from '../config.ts';
import { readName } from './name.ts';

export interface Submission {
  body: string;
  options: GameOptions;
  limits: Settings['limits'];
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

const bodySchema = v.pipe(v.string(), v.parseJson(), v.object({ name: v.string(), replay: v.string() }));

const refuse = (reason: string, message: string): Result<never> => ({ ok: false, reason, message });

function rewrite(replay: string): string {
  const parsed = parseReplay(replay);
  if (!parsed.ok) return replay;
  const recorder = createRecorder(gameOptions(createGame(parsed.value.options)));
  for (const action of parsed.value.actions) recorder.add(action);
  return recorder.text() ?? replay;
}

export function checkSubmission({ body, options, limits }: Submission): Result<CheckedGame> {
  const sent = v.safeParse(bodySchema, body);
  if (!sent.success) return refuse('badBody', 'The body must be JSON with two texts: { "name", "replay" }.');
  const name = readName(sent.output.name, limits);
  if (!name.ok) return name;
  const played = verifyReplay(sent.output.replay, options);
  if (!played.ok) return played;

  const { outcome, score, lines, pieces, elapsedMs } = played.value;
  if (!outcome) return refuse('unfinished', 'The replay stops before the end of the game.');
  if (outcome !== 'goal' && rankedBy(options) === 'time') {
    return refuse('shortOfGoal', 'This board ranks by time, and the game did not reach its goal.');
  }
  if (pieces * 1000 > limits.piecesPerSecond * elapsedMs) {
    return refuse('tooFast', `The game is faster than ${limits.piecesPerSecond} pieces a second.`);
  }
  const seed = `${played.value.options.seed}`;
  return {
    ok: true,
    value: { name: name.value, seed, replay: rewrite(sent.output.replay), score, lines, elapsedMs },
  };
}
