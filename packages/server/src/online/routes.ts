import { ErrorCode, matchMaker } from '@colyseus/core';
import { PROTOCOL_VERSION, readCode } from '@kostky/protocol';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import * as v from 'valibot';
import type { Settings } from '../config.ts';
import { addressOf } from '../http/caller.ts';
import type { RouteEnv } from '../leaderboard/routes.ts';
import { Refusal } from '../refusal.ts';

const MAX_BODY_BYTES = 1000;

const requestSchema = v.object({ version: v.pipe(v.number(), v.integer()), room: v.optional(v.unknown()) });

const noRoom = (): Refusal => new Refusal(404, 'noRoom', 'No room is open under this code.');

async function seatIn(code: string): Promise<matchMaker.SeatReservation> {
  try {
    return await matchMaker.joinById(code);
  } catch (error) {
    if ((error as { code?: number }).code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID) throw noRoom();
    // Colyseus has just struck off the rooms of a process that did not answer.
    throw (await matchMaker.driver.has(code)) ? error : noRoom();
  }
}

/** Colyseus's own routes take any body from any origin. These stand behind the server's checks and limits. */
export function seatRoutes(
  { proxies }: Settings,
  { maxRooms, roomsPerMinute }: Exclude<Settings['online'], false>,
  opened: () => Promise<void>,
): Hono<RouteEnv> {
  const limiter = new RateLimiterMemory({ points: roomsPerMinute, duration: 60 });
  const limitBody = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError() {
      throw new Refusal(413, 'tooLarge', `This body has at most ${MAX_BODY_BYTES} bytes.`);
    },
  });

  async function newSeat(kind: 'new' | 'quick', address: string): Promise<matchMaker.SeatReservation> {
    await limiter.consume(address).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw new Refusal(429, 'tooMany', `The limit is ${roomsPerMinute} new rooms a minute.`, msBeforeNext);
    });
    if (matchMaker.stats.local.roomCount >= maxRooms) {
      throw new Refusal(503, 'busy', 'All rooms are taken. Try again.', 5000);
    }
    return kind === 'new' ? matchMaker.create('invited') : matchMaker.joinOrCreate('quick');
  }

  return new Hono<RouteEnv>()
    .get('/', (context) => context.json({ version: PROTOCOL_VERSION }))
    .post('/', limitBody, async (context) => {
      const request = v.safeParse(requestSchema, await context.req.json().catch(() => null));
      if (!request.success) throw new Refusal(400, 'badBody', 'Send JSON with "version" and "room".');
      const { version, room } = request.output;
      if (version !== PROTOCOL_VERSION) {
        const message = `The page speaks version ${version} of the protocol, and the server ${PROTOCOL_VERSION}. Update the older.`;
        return context.json({ reason: 'otherVersion', message, version: PROTOCOL_VERSION }, 409);
      }
      const code = typeof room === 'string' && readCode(room);
      if (!code && room !== 'new' && room !== 'quick') {
        throw new Refusal(400, 'badBody', '"room" must be "new", "quick" or the code of a room.');
      }
      await opened();
      const { socket } = context.env.incoming!;
      const address = addressOf(socket.remoteAddress, context.req.header('X-Forwarded-For'), proxies) ?? '';
      const seat = await (code ? seatIn(code) : newSeat(room as 'new' | 'quick', address));
      const { name, roomId, processId, publicAddress } = seat.room;
      return context.json({
        version: PROTOCOL_VERSION,
        seat: { sessionId: seat.sessionId, room: { name, roomId, processId, publicAddress } },
      });
    });
}
