// Keeps a page connected to one room: it dials, pings, and dials again when the line breaks or falls silent.
import type { Farewell, PageMessage, RoomMessage } from '@kostky/protocol';
import type { Exchange, Line, Refusal, Wish } from './line.ts';

const PING_MS = 1000;
/** A line that leaves a ping unanswered for this long is given up. */
const SILENCE_MS = 4000;
const DIAL_MS = 10_000;
const FIRST_REDIAL_MS = 250;
const LAST_REDIAL_MS = 1500;

export interface LinkHost {
  /** What to ask for, each time that it dials. */
  wish: () => Wish;
  hello: () => PageMessage;
  /** For how long a broken line is dialled again; 0 until a room has been reached. */
  patienceMs: () => number;
  onMessage: (message: RoomMessage) => void;
  onBreak: () => void;
  /** The link has given up. */
  onEnd: (reason: Refusal | Farewell) => void;
}

export interface Link {
  /** What is sent while the line is broken is lost. */
  send: (message: PageMessage) => void;
  close: () => void;
}

export function openLink(exchange: Exchange, host: LinkHost): Link {
  let line: Line | undefined;
  /** Counts the lines, so that one that was given up is not heard. */
  let current = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let brokenAt: number | undefined;
  let redialMs = FIRST_REDIAL_MS;
  let unansweredAt: number | undefined;

  function hangUp(): void {
    current++;
    clearTimeout(timer);
    line?.close();
    line = unansweredAt = undefined;
  }

  function end(reason: Refusal | Farewell): void {
    hangUp();
    host.onEnd(reason);
  }

  function redial(refusal: Refusal = 'unreachable'): void {
    brokenAt ??= performance.now();
    const mayPass = refusal === 'unreachable' || refusal === 'busy';
    if (!mayPass || performance.now() - brokenAt >= host.patienceMs()) return end(refusal);
    hangUp();
    timer = setTimeout(dial, redialMs);
    redialMs = Math.min(LAST_REDIAL_MS, 2 * redialMs);
    host.onBreak();
  }

  function ping(): void {
    const at = performance.now();
    if (at - (unansweredAt ??= at) >= SILENCE_MS) return redial();
    timer = setTimeout(ping, PING_MS);
    line!.send({ type: 'ping', at });
  }

  function hear(message: RoomMessage): void {
    unansweredAt = brokenAt = undefined;
    redialMs = FIRST_REDIAL_MS;
    if (message.type === 'bye') end(message.reason);
    else host.onMessage(message);
  }

  async function dial(): Promise<void> {
    const own = current;
    timer = setTimeout(redial, DIAL_MS);
    const answer = await exchange.dial(host.wish(), {
      onMessage: (message) => own === current && hear(message),
      onClose: () => own === current && redial(),
    });
    if (typeof answer === 'string') return void (own === current && redial(answer));
    if (own !== current) return answer.close();
    clearTimeout(timer);
    line = answer;
    line.send(host.hello());
    ping();
  }

  void dial();
  return { send: (message) => line?.send(message), close: hangUp };
}
