import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface BadLine {
  url: string;
  /** Breaks every connection, with whatever is on its way, and takes none until `mend`. */
  cut: () => void;
  mend: () => void;
  close: () => void;
}

/** A TCP proxy on loopback that delays each way by `delayMs`, and by up to `jitterMs` more. */
export async function badLineTo(serverUrl: string, delayMs: number, jitterMs: number): Promise<BadLine> {
  const sockets = new Set<Socket>();
  let isCut = false;
  let chunks = 0;

  function carry(from: Socket, to: Socket): void {
    let last = Promise.resolve();
    function later(deliver: () => void): void {
      // Multiples of the golden ratio scatter evenly, and alike in every run.
      const due = new Promise((resolve) =>
        setTimeout(resolve, delayMs + ((++chunks * 0.618) % 1) * jitterMs),
      );
      last = Promise.all([last, due]).then(deliver);
    }
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('error', () => {});
    from.on('close', () => (sockets.delete(from), later(() => to.end())));
  }

  const proxy = createServer((page) => {
    if (isCut) return void page.destroy();
    const server = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    carry(page, server);
    carry(server, page);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  function cut(): void {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    cut,
    mend: () => void (isCut = false),
    close: () => (cut(), void proxy.close()),
  };
}
