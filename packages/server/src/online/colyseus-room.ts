// Carries a room's messages over Colyseus.
import { randomInt } from 'node:crypto';
import {
  ClientState,
  matchMaker,
  Protocol,
  Room as ColyseusRoom,
  type Client,
  type ClientPrivate,
} from '@colyseus/core';
import { CODE_LENGTH, CODE_LETTERS, MESSAGE_TYPE, type Farewell } from '@kostky/protocol';
import type { Logger } from '../log.ts';
import { Room, type RoomSettings, type Socket } from './room.ts';

const ADVANCE_MS = 100;
/** For a page with a seat to connect, and then to say hello. */
const ARRIVAL_SECONDS = 10;
/** More than the largest record. A page that has this much waiting has stopped reading. */
const MAX_BACKLOG_BYTES = 4_000_000;

export interface RoomOptions extends Pick<RoomSettings, 'firstTo' | 'maxWatchers' | 'cleanName'> {
  log: Logger;
  /** Holds the rooms of this process. */
  open: Set<MatchRoom>;
}

async function drawCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join(
    '',
  );
  return (await matchMaker.driver.has(code)) ? drawCode() : code;
}

/** Its id is the room's code. */
export class MatchRoom extends ColyseusRoom {
  override autoDispose = false;
  /** There is no state for Colyseus to keep in step. */
  override patchRate = 0;
  private readonly sockets = new WeakMap<Client, Socket>();
  private room!: Room;
  private options!: RoomOptions;

  override async onCreate({ get }: { get: () => RoomOptions }): Promise<void> {
    const { log, open, ...settings } = (this.options = get());
    const isQuick = this.roomName === 'quick';
    const code = (this.roomId = await drawCode());
    if (isQuick) this.maxClients = 2;
    this.setSeatReservationTime(ARRIVAL_SECONDS);
    this.room = new Room({
      ...settings,
      code,
      isQuick,
      now: () => performance.now(),
      drawSeed: () => randomInt(2 ** 32),
      onMatchStart: () => {
        // From now on it is reached by its code alone, by watchers and by players who return.
        void this.setPrivate();
        if (isQuick) this.maxClients = Infinity;
      },
      onMatchOver: ({ wins, winner, forfeit, rounds }, record) => {
        log.info({ code, wins, winner, forfeit }, 'match over');
        log.debug({ code, rounds, record }, 'match record');
      },
    });
    this.setSimulationInterval(() => {
      this.room.advance();
      if (this.room.isSpent && !this.expectsSomebody()) this.close('idle');
    }, ADVANCE_MS);
    this.onMessage(MESSAGE_TYPE, (client, bytes: Buffer) =>
      this.room.hear(this.sockets.get(client)!, bytes.toString()),
    );
    open.add(this);
  }

  override onJoin(client: Client): void {
    const connection = client.ref as typeof client.ref & { bufferedAmount: number; terminate: () => void };
    const socket: Socket = {
      send(message) {
        if (connection.bufferedAmount > MAX_BACKLOG_BYTES) connection.terminate();
        else client.sendBytes(MESSAGE_TYPE, Buffer.from(JSON.stringify(message)));
      },
      close: () => hangUp(client),
    };
    this.sockets.set(client, socket);
    this.clock.setTimeout(() => this.room.has(socket) || socket.close(), ARRIVAL_SECONDS * 1000);
  }

  override onLeave(client: Client): void {
    this.room.drop(this.sockets.get(client)!);
  }

  override onDispose(): void {
    this.options.open.delete(this);
  }

  /** A fault ends this room, and no other. */
  override onUncaughtException(error: Error, method: string): void {
    this.options.log.error({ code: this.roomId, method, err: error }, 'room failed');
    if (method !== 'onCreate') this.close('failed');
  }

  close(reason: Farewell): void {
    this.room.close(reason);
    // Colyseus would keep the room until they ran out.
    Object.values(this.reservedSeatTimeouts).forEach(clearTimeout);
    this.reservedSeats = {};
    void this.disconnect();
  }

  private expectsSomebody(): boolean {
    const isGreeting = (client: Client): boolean => !this.room.has(this.sockets.get(client)!);
    return Object.keys(this.reservedSeats).length > 0 || this.clients.some(isGreeting);
  }

  /** Colyseus would decode any frame, and trusts the lengths that it states. Only the two that a page sends get there. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const isExpected =
      client.state === ClientState.JOINING
        ? frame[0] === Protocol.JOIN_ROOM
        : frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === MESSAGE_TYPE;
    if (isExpected) super._onMessage(client, frame);
    else hangUp(client);
  }
}

function hangUp(client: Client): void {
  // Or it would be heard until it agrees to close.
  client.state = ClientState.LEAVING;
  client.leave();
}
