// Keeps a page connected to one room. If the socket closes or is silent for 4 s, it reconnects.
import type { CloseReason, PageMessage, RoomMessage, SeatRequest } from '@kostky/protocol';
import type { Refusal, Socket, Transport } from './transport.ts';

const PING_MS = 2000;
/** A ping and the next have brought no answer. */
const PING_TIMEOUT_MS = 2 * PING_MS - 100;
const CONNECT_TIMEOUT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 1500;

/** Asking again would bring the same answer. */
const LASTING: Refusal[] = ['noRoom', 'oldPage', 'oldServer', 'banned', 'signedOut'];

export interface ConnectionHost {
  /** What to ask for, each time that it connects. */
  request: () => SeatRequest;
  /** For how long it tries to reconnect; 0 until a room has been reached. */
  retryForMs: () => number;
  onMessage: (message: RoomMessage) => void;
  onDisconnect: () => void;
  /** It has given up. */
  onEnd: (reason: Refusal | CloseReason) => void;
}

export interface Connection {
  /** What is sent while it is disconnected is lost. */
  send: (message: PageMessage) => void;
  close: () => void;
}

export function openConnection(transport: Transport, host: ConnectionHost): Connection {
  let socket: Socket | undefined;
  /** Counts the attempts, so that one that was given up is not heard. */
  let attempt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let disconnectedAt: number | undefined;
  let retryMs = FIRST_RETRY_MS;
  let unansweredAt: number | undefined;

  function close(): void {
    attempt++;
    clearTimeout(timer);
    socket?.close();
    socket = unansweredAt = undefined;
  }

  function end(reason: Refusal | CloseReason): void {
    close();
    host.onEnd(reason);
  }

  function reconnect(refusal: Refusal = 'unreachable'): void {
    disconnectedAt ??= performance.now();
    if (LASTING.includes(refusal) || performance.now() - disconnectedAt >= host.retryForMs())
      return end(refusal);
    close();
    timer = setTimeout(connect, retryMs);
    retryMs = Math.min(LAST_RETRY_MS, 2 * retryMs);
    host.onDisconnect();
  }

  function ping(): void {
    const at = performance.now();
    if (at - (unansweredAt ??= at) >= PING_TIMEOUT_MS) return reconnect();
    timer = setTimeout(ping, PING_MS);
    socket!.send({ type: 'ping', at });
  }

  function hear(message: RoomMessage): void {
    unansweredAt = disconnectedAt = undefined;
    retryMs = FIRST_RETRY_MS;
    if (message.type === 'bye') end(message.reason);
    else host.onMessage(message);
  }

  async function connect(): Promise<void> {
    const own = attempt;
    let isOpen = false;
    timer = setTimeout(reconnect, CONNECT_TIMEOUT_MS);
    const answer = await transport.connect(host.request(), {
      onMessage(message) {
        if (own !== attempt) return;
        if (!isOpen) {
          isOpen = true;
          clearTimeout(timer);
          ping();
        }
        hear(message);
      },
      onClose: (refusal) => own === attempt && reconnect(refusal),
    });
    if (typeof answer === 'string') return void (own === attempt && reconnect(answer));
    if (own === attempt) socket = answer;
    else answer.close();
  }

  void connect();
  return { send: (message) => socket?.send(message), close };
}
