import { Refusal } from '../refusal.ts';

/** Hono's `bodyLimit` copies a request that has no length, which fails with the Node adapter's own. */
export async function readBody(request: Request, maxBytes: number): Promise<string> {
  const tooLarge = (): Refusal => new Refusal(413, 'tooLarge', `A body has at most ${maxBytes} bytes.`);
  const length = request.headers.get('Content-Length');
  if (Number(length) > maxBytes) throw tooLarge();

  let bytes = 0;
  const count: Transformer<Uint8Array, Uint8Array> = {
    transform(chunk, stream) {
      bytes += chunk.length;
      if (bytes > maxBytes) throw tooLarge();
      stream.enqueue(chunk);
    },
  };
  try {
    if (length) return await request.text();
    // Cancelling would close the connection before the refusal is sent.
    return await new Response(
      request.body?.pipeThrough(new TransformStream(count), { preventCancel: true }),
    ).text();
  } catch {
    throw bytes > maxBytes ? tooLarge() : new Refusal(400, 'badBody', 'The body did not arrive whole.');
  }
}
