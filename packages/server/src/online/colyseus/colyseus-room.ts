// Carries the messages of a room, or of the queue, over Colyseus.
import { randomBytes } from 'node:crypto';
import { Room as ColyseusRoom, type Client } from '@colyseus/core';
import { MESSAGE_TYPE, type CloseReason } from '@kostky/protocol';
import type { Logger } from '../../log.ts';
import type { RoomPlan } from '../../matches/plan.ts';
import { TICK_MS } from '../play/round.ts';
import type { Endpoint, Socket, Visitor } from '../room/endpoint.ts';
import { Room } from '../room/room.ts';
import type { RoomSettings } from '../room/settings.ts';
import { createDeferrer, createTicker } from './timers.ts';

/** The time for a page with a reserved seat to connect, and again to confirm that it has joined. */
const JOIN_SECONDS = 10;

const everyTick = createTicker(TICK_MS);
const deferShared = createDeferrer();

type Defer = RoomSettings['defer'];

/** What the rooms of one process share. */
export interface ProcessOptions {
  log: Logger;
  /** Those that are open. */
  rooms: Set<Carrier>;
  /** Other processes read it from a room's listing. */
  listenAddress?: string;
  /** Makes a room, or with no plan the queue. `id` is random. */
  createEndpoint: (plan: RoomPlan | undefined, id: string, defer: Defer) => Endpoint;
}

export interface CreateOptions {
  /** Colyseus finds a room by it. */
  code?: string;
  plan?: RoomPlan;
  /** The address whose share of rooms this one uses. */
  creator?: string;
}

/** A frame goes to many sockets in a row. */
let last = { frame: '', bytes: Buffer.alloc(0) };
const bytesOf = (frame: string): Buffer =>
  (last = frame === last.frame ? last : { frame, bytes: Buffer.from(frame) }).bytes;

/** Its id is the key of its stream, and has nothing to do with its code. */
export class Carrier extends ColyseusRoom {
  override autoDispose = false;
  /** Colyseus has no state to synchronise. */
  override patchRate = 0;
  endpoint!: Endpoint;
  code: string | undefined;
  creator: string | undefined;
  private readonly sockets = new WeakMap<Client, Socket>();
  private options!: ProcessOptions;
  private reservedAt = 0;
  private stopTicking?: () => void;

  override onCreate({ shared, code, plan, creator }: CreateOptions & { shared: ProcessOptions }): void {
    Object.assign(this, { options: shared, code, creator });
    const defer: Defer = (task) => deferShared(() => this.guard('relay', task));
    this.roomId = randomBytes(16).toString('hex');
    this.endpoint = shared.createEndpoint(plan, this.roomId, defer);
    void this.setMetadata({ listenAddress: shared.listenAddress });
    this.setSeatReservationTime(JOIN_SECONDS);
    this.stopTicking = everyTick(() => this.guard('advance', () => this.advance()));
    this.onMessage(MESSAGE_TYPE, (client, bytes: Buffer) =>
      this.endpoint.receive(this.sockets.get(client)!, bytes.toString()),
    );
    shared.rooms.add(this);
  }

  /** Whether a player has a seat here. It is asked before each reservation, from other processes through Redis. */
  expect(player: string): boolean {
    this.reservedAt = performance.now();
    return this.endpoint instanceof Room && this.endpoint.hasSeat(player);
  }

  /** Closes an owner's room, unless its match has begun. Says whether it did. */
  expire(): boolean {
    const isUnused = this.endpoint instanceof Room && !this.endpoint.state.contest;
    if (isUnused) this.close('expired');
    return isUnused;
  }

  override onJoin(client: Client, { visitor }: { visitor: Visitor }): void {
    const raw = client.ref as typeof client.ref & { bufferedAmount: number };
    const socket: Socket = {
      send: (frame) => client.sendBytes(MESSAGE_TYPE, bytesOf(frame)),
      backlog: () => raw.bufferedAmount,
      close: () => client.leave(),
    };
    this.sockets.set(client, socket);
    // Colyseus's own timers follow the wall clock, which can be set back.
    const timer = setTimeout(socket.close, JOIN_SECONDS * 1000);
    raw.once('close', () => clearTimeout(timer));
    // Until the page confirms, Colyseus would queue all that is sent to it, without a limit.
    raw.once('message', () => {
      clearTimeout(timer);
      queueMicrotask(() => this.guard('onJoin', () => this.endpoint.join(socket, visitor)));
    });
  }

  override onLeave(client: Client): void {
    this.endpoint.onClose(this.sockets.get(client)!);
  }

  override onDispose(): void {
    this.options.rooms.delete(this);
    this.stopTicking?.();
  }

  /** A fault ends this room, and no other. */
  override onUncaughtException(error: Error, method: string): void {
    this.options.log.error({ method, err: error }, 'room failed');
    if (method !== 'onCreate') this.close('failed');
  }

  close(reason: CloseReason): void {
    if (!this.options.rooms.delete(this)) return;
    this.stopTicking?.();
    // Colyseus would keep the room, and with it the process, until its reservations expire.
    Object.values(this.reservedSeatTimeouts).forEach(clearTimeout);
    this.reservedSeats = {};
    this.guard('close', () => this.endpoint.close(reason));
    void this.disconnect();
  }

  private advance(): void {
    this.endpoint.advance();
    if (this.endpoint.isIdle && performance.now() - this.reservedAt > JOIN_SECONDS * 1000) this.close('idle');
  }

  /** Colyseus catches only the faults of what it calls itself. */
  private guard(method: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.onUncaughtException(error as Error, method);
    }
  }
}
