// Gathers what goes to every page of a room into one frame, which is encoded once.
import type { RoomMessage } from '@kostky/protocol';
import { frameOf, type Socket } from './endpoint.ts';

/** About five seconds of the largest room, beyond what the system buffers. */
const MAX_BACKLOG_BYTES = 64_000;

export interface Recipient {
  readonly socket: Socket;
  readonly seat: number | null;
  /** It has missed frames. It gets nothing more until its socket has drained, and then the present state. */
  isStale: boolean;
}

export function sendTo(recipient: Recipient, frame: string): void {
  recipient.isStale ||= recipient.socket.backlog() > MAX_BACKLOG_BYTES;
  if (!recipient.isStale) recipient.socket.send(frame);
}

export class Outbox {
  private messages: RoomMessage[] = [];

  get isEmpty(): boolean {
    return !this.messages.length;
  }

  add(message: RoomMessage): void {
    this.messages.push(message);
  }

  addSteps(seat: number, steps: string): void {
    const last = this.messages.at(-1);
    if (last?.type === 'steps') last.steps[seat] = (last.steps[seat] ?? '') + steps;
    else this.add({ type: 'steps', steps: { [seat]: steps } });
  }

  flush(recipients: Iterable<Recipient>): void {
    const [first, second] = this.messages;
    if (!first) return;
    const frame = frameOf(...this.messages.splice(0));
    // A page has no use for a frame with only its own steps.
    const senders = first.type === 'steps' && !second ? Object.keys(first.steps) : [];
    const sender = senders.length === 1 ? Number(senders[0]) : undefined;
    for (const recipient of recipients) if (recipient.seat !== sender) sendTo(recipient, frame);
  }
}
