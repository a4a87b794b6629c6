import { ONLINE_PATH, PROTOCOL_VERSION } from '@kostky/protocol';
import type { Seat } from './colyseus-socket.ts';
import type { Refusal, Transport } from './transport.ts';

/** The server takes four seconds to find that a room's process has died. */
const REQUEST_MS = 8000;

const REFUSALS: Record<number, Refusal> = { 401: 'signedOut', 429: 'tooMany', 503: 'busy' };

/** `server` may be relative to the page. `getHeaders` gives the player's credential. */
export function colyseusTransport(
  server: string,
  getHeaders: () => Promise<Record<string, string>>,
): Transport {
  const address = (): string =>
    new URL(server.replace(/\/*$/, ONLINE_PATH), globalThis.document?.baseURI).href;

  let hasConnected = false;

  async function ask<Answer>(request: () => Promise<RequestInit>): Promise<Refusal | Answer> {
    try {
      const response = await fetch(address(), {
        ...(await request()),
        signal: AbortSignal.timeout(REQUEST_MS),
      });
      const body = await response.json();
      if (typeof body.version === 'number' && body.version !== PROTOCOL_VERSION) {
        return body.version > PROTOCOL_VERSION ? 'oldPage' : 'oldServer';
      }
      if (response.ok && body.version) return body;
      if (body.reason === 'noRoom' || body.reason === 'banned') return body.reason;
      return REFUSALS[response.status] ?? 'unreachable';
    } catch {
      return 'unreachable';
    }
  }

  /** Once a socket has worked, a failure is the network's, and nothing for the site's developer to mend. */
  function fail(refusal: Refusal, advice: string, cause: unknown): Refusal {
    if (hasConnected) return 'unreachable';
    console.error(`kostky: ${advice}`, cause);
    return refusal;
  }

  return {
    probe: () =>
      ask<object>(async () => ({})).then((answer) => (typeof answer === 'string' ? answer : undefined)),
    async connect(request, listener) {
      const library = await import('./colyseus-socket.ts').catch((error: unknown) =>
        fail(
          'notLoaded',
          'online play could not load its code. Install colyseus.js, and deploy every chunk of the build.',
          error,
        ),
      );
      if (typeof library === 'string') return library;
      const answer = await ask<{ seat: Seat }>(async () => ({
        method: 'POST',
        headers: { 'Content-Type': 'application/json', ...(await getHeaders()) },
        body: JSON.stringify({ version: PROTOCOL_VERSION, ...request }),
      }));
      if (typeof answer === 'string') return answer;

      const url = library.socketUrl(address(), answer.seat);
      const advice =
        `the server gave a seat, but its WebSocket at ${url.split('?')[0]} did not open. ` +
        "Have your proxy pass WebSocket upgrades there, and allow it in the page's connect-src.";
      try {
        return library.openSocket(url, answer.seat, {
          onFrame(messages) {
            hasConnected = true;
            for (const message of messages) listener.onMessage(message);
          },
          onClose: (error) =>
            listener.onClose(error === undefined ? undefined : fail('noSocket', advice, error)),
        });
      } catch (error) {
        return fail('noSocket', advice, error);
      }
    },
  };
}
