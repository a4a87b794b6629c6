import type { IRoomCache } from '@colyseus/core';
import { PROTOCOL_VERSION } from '@kostky/protocol';
import { Hono } from 'hono';
import * as v from 'valibot';
import type { AppEnv } from '../app.ts';
import type { Settings } from '../config.ts';
import { createBodyReader } from '../http/body.ts';
import { requireIdentity } from '../players/identity.ts';
import { Refusal } from '../refusal.ts';
import type { Seats } from './seats.ts';

const MAX_BODY_BYTES = 2000;

/** A page of any version gets this far. */
const versionSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.looseObject({ version: v.pipe(v.number(), v.integer()) }),
);

const requestSchema = v.object({
  room: v.string(),
  name: v.optional(v.string()),
  role: v.optional(v.picklist(['player', 'duelist', 'presenter', 'screen'])),
});

interface SeatRouteOptions {
  settings: Settings;
  seats: Seats;
  /** Resolves once the rooms are ready. */
  opened: () => Promise<void>;
  /** Where the page opens its socket. With `undefined`, at the address that it has just called. */
  socketAddress: (room: IRoomCache, request: Request, isNew: boolean) => Promise<string | undefined>;
}

/** These replace Colyseus's own routes. */
export function seatRoutes({ settings, seats, opened, socketAddress }: SeatRouteOptions): Hono<AppEnv> {
  const readBody = createBodyReader(MAX_BODY_BYTES);

  return new Hono<AppEnv>()
    .get('/', (context) => context.json({ version: PROTOCOL_VERSION }))
    .post('/', async (context) => {
      const { address = '', limitError } = context.var;
      const body = v.safeParse(versionSchema, await readBody(context.req.raw));
      if (body.success && body.output.version !== PROTOCOL_VERSION) {
        const message = `The page speaks version ${body.output.version} of the protocol, and the server ${PROTOCOL_VERSION}. Update the older.`;
        return context.json({ reason: 'otherVersion', message, version: PROTOCOL_VERSION }, 409);
      }
      const request = v.safeParse(requestSchema, body.output);
      if (!body.success || !request.success) {
        throw limitError ?? new Refusal(400, 'badBody', 'Send JSON with "version" and "room".');
      }
      const identity = await requireIdentity(context.req.raw, settings);
      await opened();

      const { room, sessionId } = await seats.take(request.output, { identity, address, limitError });
      const { name, roomId, processId } = room;
      const isNew = ['new', 'group', 'quick'].includes(request.output.room);
      const publicAddress = await socketAddress(room, context.req.raw, isNew);
      return context.json({
        version: PROTOCOL_VERSION,
        seat: { sessionId, room: { name, roomId, processId, publicAddress } },
      });
    });
}
