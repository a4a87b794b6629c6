import { Refusal } from '../refusal.ts';

/** A body must bring this much, or end, within each `STALL_MS`. A replay of ten minutes is smaller. */
const STEP_BYTES = 16_000;
const STALL_MS = 10_000;
/** How many bodies of the largest size may be arriving at once. */
const BODIES_PER_SENDER = 4;
const BODIES_IN_ALL = 16;

/** `sender` names whose share of memory the body uses. */
export type BodyReader = (request: Request, sender?: string) => Promise<string>;

/**
 * Reads bodies as text, within limits on size, time and memory. Hono's `bodyLimit` checks only the size, and fails on a
 * chunked request from the Node adapter.
 */
export function createBodyReader(maxBytes: number): BodyReader {
  const heldBy = new Map<string, number>();
  let held = 0;

  function checkSize(bytes: number): void {
    if (bytes > maxBytes) throw new Refusal(413, 'tooLarge', `A body has at most ${maxBytes} bytes.`);
  }

  function hold(sender: string, bytes: number): void {
    held += bytes;
    const own = (heldBy.get(sender) ?? 0) + bytes;
    if (own) heldBy.set(sender, own);
    else heldBy.delete(sender);
  }

  function checkMemory(sender: string): void {
    if (held <= BODIES_IN_ALL * maxBytes && heldBy.get(sender)! <= BODIES_PER_SENDER * maxBytes) return;
    throw new Refusal(429, 'busy', 'Too many large uploads are under way. Send it again later.', STALL_MS);
  }

  return async (request, sender = '') => {
    const length = Number(request.headers.get('Content-Length') ?? NaN);
    checkSize(length);

    const stall = new AbortController();
    const stalled = new Promise<never>((_, reject) => (stall.signal.onabort = reject));
    const timer = setTimeout(() => stall.abort(), STALL_MS);
    let bytes = 0;
    const count: Transformer<Uint8Array, Uint8Array> = {
      transform(chunk, stream) {
        stall.signal.throwIfAborted();
        if (Math.floor((bytes + chunk.length) / STEP_BYTES) > Math.floor(bytes / STEP_BYTES)) timer.refresh();
        bytes += chunk.length;
        hold(sender, chunk.length);
        checkSize(bytes);
        // Large uploads must not keep an ordinary game out.
        if (bytes > STEP_BYTES) checkMemory(sender);
        stream.enqueue(chunk);
      },
    };
    // Cancelling the body would close the connection before the refusal is sent.
    const piping = { preventCancel: true, signal: stall.signal };

    try {
      // The Node adapter reads a body much faster without a stream.
      const source =
        length <= STEP_BYTES
          ? request
          : new Response(request.body?.pipeThrough(new TransformStream(count), piping));
      return await Promise.race([source.text(), stalled]);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw stall.signal.aborted
        ? new Refusal(
            408,
            'tooSlow',
            `Each ${STEP_BYTES} bytes of a body must arrive within ${STALL_MS / 1000} s.`,
          )
        : new Refusal(400, 'badBody', 'The body did not arrive whole.');
    } finally {
      clearTimeout(timer);
      hold(sender, -bytes);
    }
  };
}
