import { createServer, IncomingMessage, type Server } from 'node:http';
import { getRequestListener } from '@hono/node-server';

/**
 * Node gives every request with an `Upgrade` header to the WebSocket server. `curl --http2` and Java's client offer
 * `h2c` in it, and expect an ordinary answer from a server that declines.
 */
class WebSocketOnlyMessage extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(value: boolean) {
    this.offersUpgrade = value;
  }
}

export function createNodeServer(fetch: Parameters<typeof getRequestListener>[0]): Server {
  return createServer(
    // By default, Node keeps a connection whose headers have stalled for up to 90 s.
    { IncomingMessage: WebSocketOnlyMessage, headersTimeout: 15_000, connectionsCheckingInterval: 5000 },
    getRequestListener(fetch, { overrideGlobalObjects: false }),
  );
}
