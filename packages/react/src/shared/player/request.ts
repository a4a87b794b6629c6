import * as v from 'valibot';

/** A server that gave no answer of its own has the status 0 and the reason `down`. */
export type Answer<Value> = { ok: true; value: Value } | { ok: false; status: number; reason: string };

/** Calls a route under `api/`, and checks the answer against `schema`. It never rejects. */
export type Call = <Value>(
  schema: v.GenericSchema<unknown, Value>,
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  sent?: object,
) => Promise<Answer<Value>>;

export type HeaderMap = Record<string, string>;

const TIMEOUT_MS = 10_000;
/** The speed of a slow upload. */
const BYTES_PER_MS = 10;

/** `server` is a whole address that ends in a slash. */
export const createCall =
  (server: string, getHeaders?: () => Promise<HeaderMap>): Call =>
  async (schema, method, path, sent) => {
    try {
      const body = sent && JSON.stringify(sent);
      const response = await fetch(`${server}api/${path}`, {
        method,
        body,
        headers: { ...(await getHeaders?.()), ...(body && { 'Content-Type': 'application/json' }) },
        signal: AbortSignal.timeout(TIMEOUT_MS + Math.ceil((body?.length ?? 0) / BYTES_PER_MS)),
      });
      const data = response.status === 204 ? null : await response.json();
      if (response.ok) return { ok: true, value: v.parse(schema, data) };
      return { ok: false, status: response.status, reason: v.parse(v.string(), data.reason) };
    } catch {
      return { ok: false, status: 0, reason: 'down' };
    }
  };
