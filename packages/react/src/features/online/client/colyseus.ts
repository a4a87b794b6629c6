import { ONLINE_PATH, PROTOCOL_VERSION } from '@kostky/protocol';
import type { Seat } from './colyseus-socket.ts';
import type { Refusal, Transport } from './transport.ts';

/** The server takes four seconds to find that a room's process has died. */
const REQUEST_MS = 8000;

/** `server` may be relative to the page. */
export function colyseusTransport(server: string): Transport {
  const address = (): string =>
    new URL(server.replace(/\/*$/, ONLINE_PATH), globalThis.document?.baseURI).href;

  let hasConnected = false;

  async function ask(request?: RequestInit): Promise<Refusal | { seat: Seat }> {
    try {
      const response = await fetch(address(), { ...request, signal: AbortSignal.timeout(REQUEST_MS) });
      const body = await response.json();
      if (typeof body.version === 'number' && body.version !== PROTOCOL_VERSION) {
        return body.version > PROTOCOL_VERSION ? 'oldPage' : 'oldServer';
      }
      if (response.ok && body.version) return body;
      if (body.reason === 'noRoom') return 'noRoom';
      return response.status === 429 || response.status === 503 ? 'busy' : 'unreachable';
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
    probe: () => ask().then((answer) => (typeof answer === 'string' ? answer : undefined)),
    async connect(room, listener) {
      const library = await import('./colyseus-socket.ts').catch((error: unknown) =>
        fail(
          'notLoaded',
          'online play could not load its code. Install colyseus.js, and deploy every chunk of the build.',
          error,
        ),
      );
      if (typeof library === 'string') return library;
      const answer = await ask({
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ version: PROTOCOL_VERSION, room }),
      });
      if (typeof answer === 'string') return answer;
      const url = library.socketUrl(address(), answer.seat);
      try {
        const socket = await library.openSocket(url, answer.seat, listener);
        hasConnected = true;
        return socket;
      } catch (error) {
        const advice =
          `the server gave a seat, but its WebSocket at ${url.split('?')[0]} did not open. ` +
          "Have your proxy pass WebSocket upgrades there, and allow it in the page's connect-src.";
        return fail('noSocket', advice, error);
      }
    },
  };
}
