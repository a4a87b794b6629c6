import type { IRoomCache } from '@colyseus/core';
import { PROTOCOL_VERSION, readCode } from '@kostky/protocol';
import { Hono } from 'hono';
import * as v from 'valibot';
import { createBodyReader } from '../http/body.ts';
import type { AppEnv } from '../app.ts';
import { Refusal } from '../refusal.ts';
import { localRoom, type Seats } from './seats.ts';

const MAX_BODY_BYTES = 1000;

const requestSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.pipe(v.number(), v.integer()), room: v.optional(v.unknown()) }),
);

interface SeatRouteOptions {
  seats: Seats;
  /** Resolves once the rooms are ready. */
  opened: () => Promise<void>;
  /** Where the page opens its socket. With `undefined`, at the address that it has just called. */
  socketAddress: (room: IRoomCache, request: Request, byCode: boolean) => Promise<string | undefined>;
}

/** These replace Colyseus's own routes, which take any body from any origin. */
export function seatRoutes({ seats, opened, socketAddress }: SeatRouteOptions): Hono<AppEnv> {
  const readBody = createBodyReader(MAX_BODY_BYTES);

  return new Hono<AppEnv>()
    .get('/', (context) => context.json({ version: PROTOCOL_VERSION }))
    .post('/', async (context) => {
      const { address = '', limitError, services } = context.var;
      const request = v.safeParse(requestSchema, await readBody(context.req.raw));
      const room = request.success && request.output.room;
      const code = typeof room === 'string' && readCode(room);
      await opened();

      if (limitError) {
        // Any other error means that Redis has failed, and then only the rooms of this process can be asked.
        const canAsk = code && (limitError instanceof Refusal || localRoom(code));
        if (!canAsk || !(await seats.isReturn(code, address))) throw limitError;
      }
      if (!request.success) throw new Refusal(400, 'badBody', 'Send JSON with "version" and "room".');
      const { version } = request.output;
      if (version !== PROTOCOL_VERSION) {
        const message = `The page speaks version ${version} of the protocol, and the server ${PROTOCOL_VERSION}. Update the older.`;
        return context.json({ reason: 'otherVersion', message, version: PROTOCOL_VERSION }, 409);
      }
      if (!code && room !== 'new' && room !== 'quick') {
        throw new Refusal(400, 'badBody', '"room" must be "new", "quick" or the code of a room.');
      }

      const seat = await (code
        ? seats.inRoom(code, address)
        : seats.inNewRoom(room as 'new' | 'quick', address, services.rateLimits.isBusy()));
      const { name, roomId, processId } = seat.room;
      const publicAddress = await socketAddress(seat.room, context.req.raw, !!code);
      return context.json({
        version: PROTOCOL_VERSION,
        seat: { sessionId: seat.sessionId, room: { name, roomId, processId, publicAddress } },
      });
    });
}
