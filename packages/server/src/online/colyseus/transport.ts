// Colyseus's transport, with guards for which it has no option.
import type { IncomingMessage, Server as HttpServer } from 'node:http';
import { Protocol } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { MESSAGE_TYPE } from '@kostky/protocol';

type RawSocket = Parameters<WebSocketTransport['onConnection']>[0];

export class RoomsTransport extends WebSocketTransport {
  constructor(server: HttpServer) {
    super({ server });
    // Colyseus adds its routes to a transport's server. They take any body from any origin.
    this.server = undefined;
    // Colyseus imports PM2's agent, which takes over the process's error handling unless this global is set.
    (globalThis as Record<symbol, unknown>)[Symbol.for('@pm2/io')] ??= { metric() {} };
  }

  /** Takes no more sockets, and resolves once the open ones have closed. */
  drain(): Promise<unknown> {
    return new Promise((resolve) => this.wss.close(resolve));
  }

  terminateAll(): void {
    for (const socket of this.wss.clients) socket.terminate();
  }

  /** Colyseus decodes any frame and trusts the lengths in it, so it gets only the two kinds that a page sends. */
  protected override onConnection(socket: RawSocket, request: IncomingMessage): Promise<void> {
    let count = 0;
    socket.on('message', (frame: Buffer) => {
      const isExpected = count++
        ? frame[0] === Protocol.ROOM_DATA_BYTES && frame[1] === MESSAGE_TYPE
        : frame[0] === Protocol.JOIN_ROOM;
      if (isExpected) return;
      // Its listener still gets this frame, and ignores one that begins with 0.
      frame.fill(0);
      socket.terminate();
    });
    return super.onConnection(socket, request);
  }
}
