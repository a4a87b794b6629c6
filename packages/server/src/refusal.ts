import type { ContentfulStatusCode } from 'hono/utils/http-status';

/** Thrown to answer a request with `{ reason, message }`. */
export class Refusal extends Error {
  readonly status: ContentfulStatusCode;
  readonly reason: string;
  readonly retryAfterMs: number | undefined;

  constructor(status: ContentfulStatusCode, reason: string, message: string, retryAfterMs?: number) {
    super(message);
    this.status = status;
    this.reason = reason;
    this.retryAfterMs = retryAfterMs;
  }
}
