// The body of `POST /api/owner/rooms`.
import { FORMATS, MAX_PLAYERS, type Format } from '@kostky/protocol';
import { createGame, createMatch, type GameOptions } from '@kostky/rules';
import * as v from 'valibot';
import { fields, time, whole } from '../config.ts';
import { readJson } from '../http/json.ts';
import { playerIdOf } from '../players/identity.ts';
import { Refusal } from '../refusal.ts';
import { DAY_MS } from '../storage/periods.ts';
import type { RoomPlan } from './plan.ts';

const userId = v.pipe(
  v.union([v.string(), v.pipe(v.number(), v.safeInteger())], "must be a user's id"),
  v.transform(String),
  v.regex(/^[^\p{Cc}\p{Cs}]{1,500}$/u, "must be a user's id"),
);

const schema = fields({
  format: v.picklist(FORMATS, `must be one of ${FORMATS.join(', ')}`),
  players: v.optional(
    v.pipe(
      v.array(userId, "must be a list of users' ids"),
      v.check(({ length }) => length >= 2 && length <= MAX_PLAYERS, `must have 2 to ${MAX_PLAYERS} users`),
      v.check((all) => new Set(all).size === all.length, 'has a user twice'),
    ),
  ),
  startWith: v.optional(whole(2, MAX_PLAYERS)),
  options: v.optional(v.custom<GameOptions>((given) => given === Object(given), 'must be an object')),
  expiresAt: v.optional(time),
});

const badBody = (message: string): Refusal => new Refusal(400, 'badBody', message);

/** The options that the format's games are made with. It throws the engine's error for bad ones. */
function optionsFor(format: Format, given: GameOptions = { rules: 'modern' }): GameOptions {
  createGame(given);
  const { mode, goal, versus, ...common } = given;
  if (format === 'race') {
    if (versus || (mode === 'endless' && !goal)) throw new Error('a race needs a mode or a goal that ends');
    return goal || mode ? given : { ...given, mode: 'sprint' };
  }
  if (goal || (mode ?? 'endless') !== 'endless') throw new Error('only a race has a mode or a goal');
  createMatch(common);
  return common;
}

export async function readRoomRequest(
  request: Request,
): Promise<{ plan: Omit<RoomPlan, 'kind' | 'code'>; expiresAt: number }> {
  const { format, players, options, ...rest } = await readJson(request, schema);
  const { startWith = players?.length ?? 2, expiresAt = Date.now() + DAY_MS } = rest;
  if (format === 'duel' && Math.max(startWith, players?.length ?? 0) > 2)
    throw badBody('A duel has two players.');
  if (players && startWith > players.length) throw badBody('"startWith" is more than there are "players".');
  if (expiresAt <= Date.now()) throw badBody('"expiresAt" has passed.');
  try {
    return {
      plan: { format, players: players?.map(playerIdOf), startWith, options: optionsFor(format, options) },
      expiresAt,
    };
  } catch (error) {
    throw badBody(`"options" are impossible: ${(error as Error).message.replace(/^kostky: |\.$/g, '')}.`);
  }
}
