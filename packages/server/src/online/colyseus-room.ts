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
import { CODE_LENGTH, CODE_LETTERS, MESSAGE_TYPE, type CloseReason } from '@kostky/protocol';
import type { Logger } from '../log.ts';
import { Room, type RoomSettings, type Socket } from './room.ts';

const TICK_MS = 100;
/** The time for a page with a reserved seat to connect, and again to send `hello`. */
const JOIN_SECONDS = 10;
/** More than the largest record. A page that has this much waiting has stopped reading. */
const MAX_BACKLOG_BYTES = 4_000_000;
/** Unused reservations in one room. Requests to reconnect pass no rate limit, so past this the oldest is dropped. */
const MAX_RESERVATIONS = 500;

export interface RoomOptions extends Pick<RoomSettings, 'firstTo' | 'maxWatchers' | 'cleanName'> {
  log: Logger;
  /** The open rooms of this process. */
  rooms: Set<MatchRoom>;
  /** How many of them each address has made. */
  openedBy: Map<string, number>;
  /** Other processes read it from the room's listing. */
  listenAddress?: string;
}

export interface JoinOptions {
  address: string;
}

interface Connection extends JoinOptions {
  socket: Socket;
  helloTimer: NodeJS.Timeout;
}

async function unusedCode(): Promise<string> {
  const code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join(
    '',
  );
  return (await matchMaker.driver.has(code)) ? unusedCode() : code;
}

/** Its id is the room's code. */
export class MatchRoom extends ColyseusRoom {
  override autoDispose = false;
  /** Colyseus has no state to synchronise. */
  override patchRate = 0;
  private readonly connections = new WeakMap<Client, Connection>();
  /** Where each player last connected from. */
  private readonly playerAddresses: string[] = [];
  private creator = '';
  private room!: Room;
  private options!: RoomOptions;

  override async onCreate({
    get,
    address = '',
  }: Partial<JoinOptions> & { get: () => RoomOptions }): Promise<void> {
    const { log, rooms, listenAddress, ...settings } = (this.options = get());
    this.creator = address;
    // Before the first wait, so that requests which arrive together are all counted.
    this.countOpened(1);
    const isQuick = this.roomName === 'quick';
    const code = (this.roomId = await unusedCode());
    await this.setMetadata({ listenAddress });
    if (isQuick) this.maxClients = 2;
    this.setSeatReservationTime(JOIN_SECONDS);
    this.room = new Room({
      ...settings,
      code,
      isQuick,
      now: () => performance.now(),
      randomSeed: () => randomInt(2 ** 32),
      onMatchStart: () => {
        // Quick matches no longer find it. Watchers and players who reconnect use its code.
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
      if (this.room.isIdle && !this.hasJoiningClient()) this.close('idle');
    }, TICK_MS);
    this.onMessage(MESSAGE_TYPE, (client, bytes: Buffer) => {
      const { socket, address } = this.connections.get(client)!;
      this.room.receive(socket, bytes.toString());
      const player = this.room.playerAt(socket);
      if (player !== null) this.playerAddresses[player] = address;
    });
    rooms.add(this);
  }

  /** Whether a request from this address may be a player's who reconnects. Other processes call it through Redis. */
  expectsReturn(address: string): boolean {
    // A phone that has changed networks has a new address.
    return this.playerAddresses.includes(address) || this.room.hasDroppedPlayer;
  }

  override onJoin(client: Client, { address }: JoinOptions): void {
    const connection = client.ref as typeof client.ref & { bufferedAmount: number; terminate: () => void };
    const socket: Socket = {
      send(message) {
        if (connection.bufferedAmount > MAX_BACKLOG_BYTES) connection.terminate();
        else client.sendBytes(MESSAGE_TYPE, Buffer.from(JSON.stringify(message)));
      },
      close: () => closeClient(client),
    };
    // Colyseus's own timers follow the wall clock, which can be set back.
    const helloTimer = setTimeout(() => this.room.has(socket) || socket.close(), JOIN_SECONDS * 1000);
    this.connections.set(client, { socket, address, helloTimer });
  }

  override onLeave(client: Client): void {
    const { socket, helloTimer } = this.connections.get(client)!;
    clearTimeout(helloTimer);
    this.room.onClose(socket);
  }

  override onDispose(): void {
    if (this.options.rooms.delete(this)) this.countOpened(-1);
  }

  /** A fault ends this room, and no other. */
  override onUncaughtException(error: Error, method: string): void {
    this.options.log.error({ code: this.roomId, method, err: error }, 'room failed');
    if (method === 'onCreate') this.countOpened(-1);
    else this.close('failed');
  }

  close(reason: CloseReason): void {
    this.room.close(reason);
    // Colyseus would keep the room until its reservations expire.
    Object.values(this.reservedSeatTimeouts).forEach(clearTimeout);
    this.reservedSeats = {};
    void this.disconnect();
  }

  private countOpened(change: number): void {
    const { openedBy } = this.options;
    const count = (openedBy.get(this.creator) ?? 0) + change;
    if (count) openedBy.set(this.creator, count);
    else openedBy.delete(this.creator);
  }

  private hasJoiningClient(): boolean {
    const isJoining = (client: Client): boolean => !this.room.has(this.connections.get(client)!.socket);
    return Object.keys(this.reservedSeats).length > 0 || this.clients.some(isJoining);
  }

  protected override _reserveSeat(sessionId: string, options?: unknown): Promise<boolean> {
    const reserved = Object.keys(this.reservedSeatTimeouts);
    if (reserved.length >= MAX_RESERVATIONS) {
      const oldest = reserved[0]!;
      clearTimeout(this.reservedSeatTimeouts[oldest]);
      delete this.reservedSeatTimeouts[oldest];
      delete this.reservedSeats[oldest];
      this.listing.clients--;
    }
    return super._reserveSeat(sessionId, options);
  }

  /** Colyseus decodes any frame and trusts the lengths in it, so it gets only the two kinds that a page sends. */
  protected override _onMessage(client: Client & ClientPrivate, frame: Buffer): void {
    const isExpected =
      client.state === ClientState.JOINING
        ? frame[0] === Protocol.JOIN_ROOM
        : frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === MESSAGE_TYPE;
    if (isExpected) super._onMessage(client, frame);
    else closeClient(client);
  }
}

function closeClient(client: Client): void {
  // Otherwise its messages are handled until it confirms the close.
  client.state = ClientState.LEAVING;
  client.leave();
}
