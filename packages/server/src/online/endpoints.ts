// Makes the rooms and the queue of a process, and joins them to its database.
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from '../log.ts';
import { noteArrival } from '../matches/owner-rooms.ts';
import type { FinishedMatch } from '../matches/plan.ts';
import { drawMatchId, storeMatch } from '../matches/store.ts';
import { readName } from '../players/name.ts';
import type { Carrier, ProcessOptions } from './colyseus/colyseus-room.ts';
import { Queue } from './room/queue.ts';
import { Room } from './room/room.ts';
import type { Seats, SeatsOptions } from './seats.ts';

/** The waits before each further try to store a match. They outlast an hour without the database. */
const RETRY_MS = [1000, 5000, 15_000, ...Array<number>(60).fill(60_000)];

export interface Endpoints {
  create: ProcessOptions['createEndpoint'];
  /** Resolves once every finished match has been stored, or has had a last try. */
  close: () => Promise<unknown>;
}

export const countBots = (rooms: Set<Carrier>): number =>
  [...rooms].reduce((sum, { endpoint }) => sum + (endpoint instanceof Room ? endpoint.state.botCount : 0), 0);

export function createEndpoints(options: SeatsOptions & { seats: Seats; log: Logger }): Endpoints {
  const { settings, services, directory, rooms, seats, log } = options;
  const { firstTo, maxWatchers, maxBots } = settings.online;
  const now = (): number => performance.now();
  const storing = new Set<Promise<unknown>>();
  const closing = new AbortController();

  async function store(match: FinishedMatch): Promise<string | undefined> {
    const id = drawMatchId();
    log.info({ id, format: match.plan.format, players: match.standings.length }, 'match over');
    for (const waitMs of [...RETRY_MS, undefined]) {
      try {
        await storeMatch(services.feed, id, match);
        return id;
      } catch (error) {
        log.error({ id, err: error }, 'the match could not be stored');
        if (!waitMs || closing.signal.aborted) return undefined;
        await sleep(waitMs, undefined, closing).catch(() => {});
      }
    }
  }

  function track<Value>(work: Promise<Value>): Promise<Value> {
    storing.add(work);
    return work.finally(() => storing.delete(work));
  }

  const queue = (): Queue =>
    new Queue({
      now,
      async openDuel(visitors) {
        const code = await seats.unusedCode();
        const players = visitors.map(({ player }) => player);
        await directory.create({ kind: 'quick', format: 'duel', code, players }, visitors[0]!.address);
        return code;
      },
    });

  return {
    create: (plan, streamKey, defer) =>
      plan
        ? new Room({
            ...{ ...plan, streamKey, firstTo, maxWatchers, now, defer },
            randomSeed: () => randomInt(2 ** 32),
            cleanName(given) {
              const name = readName(given, settings.limits);
              return name.ok ? name.value : '';
            },
            hasBotBudget: () => !services.rateLimits.isBusy() && countBots(rooms) < maxBots,
            onSeated({ player, name }) {
              if (plan.kind !== 'owner' || !plan.players) return;
              const noted = noteArrival(services.database, plan.code, player, name);
              void track(noted.catch((err) => log.error({ err }, 'an arrival could not be stored')));
            },
            storeMatch: (match) => track(store(match)),
          })
        : queue(),
    close() {
      closing.abort();
      return Promise.all(storing);
    },
  };
}
