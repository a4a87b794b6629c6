import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands in front of PostgreSQL or Redis. After `freeze`, its open connections neither answer nor close. */
export async function startProxy(target: string, unwrap = async (socket: Socket) => socket) {
  const url = new URL(target);
  const port = Number(url.port);
  const pairs: [Socket, Socket][] = [];
  const proxy = createServer({ allowHalfOpen: true }, async (socket) => {
    const client = (await unwrap(socket)).on('error', () => {});
    const server = connect(port, '127.0.0.1').on('error', () => {});
    pairs.push([client, server]);
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  url.port = `${(proxy.address() as AddressInfo).port}`;

  /** Resolves when a query has been swallowed. */
  const freeze = () =>
    Promise.race(pairs.map(([client, server]) => (server.unpipe(), once(client.unpipe().resume(), 'data'))));
  return { url: url.href, freeze };
}
