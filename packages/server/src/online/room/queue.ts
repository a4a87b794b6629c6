// Where those who want a quick match wait. It pairs them by rating, ever more widely as they wait.
import { RETURN_MS, type CloseReason, type RoomMessage } from '@kostky/protocol';
import { frameOf, type Endpoint, type Socket, type Visitor } from './endpoint.ts';
import { readMessage } from './read-message.ts';
import { TokenBucket } from './token-bucket.ts';

/** The difference in rating that is accepted at once. A new player has 25, and few are 15 away from that. */
const FIRST_GAP = 2;
/** The accepted difference doubles in this time, so any two meet within four seconds. */
const DOUBLING_MS = 750;
/** After a room could not be made, the next try waits. */
const RETRY_MS = 2000;

export interface Searcher {
  rating: number;
  waitedMs: number;
}

/** Pairs neighbours in rating, the closest first. The one who has waited longer decides how far apart they may be. */
export function pairByRating<One extends Searcher>(searchers: readonly One[]): [One, One][] {
  const sorted = [...searchers].sort((a, b) => a.rating - b.rating);
  const gapOf = ([lower, higher]: [One, One]): number => higher.rating - lower.rating;
  const taken = new Set<One>();
  return sorted
    .slice(1)
    .map((higher, index): [One, One] => [sorted[index]!, higher])
    .filter(
      (pair) => gapOf(pair) <= FIRST_GAP * 2 ** (Math.max(pair[0].waitedMs, pair[1].waitedMs) / DOUBLING_MS),
    )
    .sort((a, b) => gapOf(a) - gapOf(b))
    .filter((pair) => !pair.some((one) => taken.has(one)) && pair.every((one) => taken.add(one)));
}

interface Waiting {
  readonly socket: Socket;
  readonly visitor: Visitor;
  readonly bucket: TokenBucket;
  /** Since when its page has been in sight. A match must not start in a hidden tab. */
  readyAt: number | undefined;
  isPaired: boolean;
}

export interface QueueSettings {
  now: () => number;
  /** Makes a duel for two players, and gives its code. */
  openDuel: (visitors: Visitor[]) => Promise<string>;
}

export class Queue implements Endpoint {
  private readonly settings: QueueSettings;
  private readonly waiting = new Map<Socket, Waiting>();
  private occupiedAt: number;
  private pausedUntil = 0;

  constructor(settings: QueueSettings) {
    this.settings = settings;
    this.occupiedAt = settings.now();
  }

  get isIdle(): boolean {
    return !this.waiting.size && this.settings.now() - this.occupiedAt > RETURN_MS;
  }

  get playerCount(): number {
    return this.waiting.size;
  }

  join(socket: Socket, visitor: Visitor): void {
    this.dismiss(visitor.player, 'replaced');
    const bucket = new TokenBucket(this.settings.now());
    this.waiting.set(socket, { socket, visitor, bucket, readyAt: undefined, isPaired: false });
    socket.send(frameOf({ type: 'searching' }));
  }

  receive(socket: Socket, text: string): void {
    const own = this.waiting.get(socket);
    const now = this.settings.now();
    const message = own?.bucket.spend(text.length, now) && readMessage(text);
    if (!message) this.disconnect(socket);
    else if (message.type === 'ping') socket.send(frameOf({ type: 'pong', at: message.at, clockMs: null }));
    else if (message.type === 'ready') own!.readyAt = message.isReady ? (own!.readyAt ?? now) : undefined;
    else this.disconnect(socket);
  }

  onClose(socket: Socket): void {
    this.waiting.delete(socket);
  }

  advance(): void {
    const now = this.settings.now();
    if (this.waiting.size) this.occupiedAt = now;
    if (now < this.pausedUntil) return;
    const searchers = [...this.waiting.values()].flatMap((own) =>
      own.readyAt === undefined || own.isPaired
        ? []
        : { own, rating: own.visitor.rating!, waitedMs: now - own.readyAt },
    );
    for (const pair of pairByRating(searchers)) void this.sendToDuel(pair.map(({ own }) => own));
  }

  ban(player: string): void {
    this.dismiss(player, 'banned');
  }

  /** The pages get no reason, so they ask again, and search on at whichever process answers. */
  close(): void {
    for (const socket of this.waiting.keys()) this.disconnect(socket);
  }

  private async sendToDuel(pair: Waiting[]): Promise<void> {
    for (const own of pair) own.isPaired = true;
    try {
      const room = await this.settings.openDuel(pair.map(({ visitor }) => visitor));
      for (const { socket } of pair) this.disconnect(socket, { type: 'moved', room });
    } catch {
      this.pausedUntil = this.settings.now() + RETRY_MS;
      for (const own of pair) own.isPaired = false;
    }
  }

  private dismiss(player: string, reason: CloseReason): void {
    for (const { socket, visitor } of this.waiting.values()) {
      if (visitor.player === player) this.disconnect(socket, { type: 'bye', reason });
    }
  }

  private disconnect(socket: Socket, message?: RoomMessage): void {
    if (this.waiting.delete(socket) && message) socket.send(frameOf(message));
    socket.close();
  }
}
