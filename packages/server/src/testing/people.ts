import { createHmac } from 'node:crypto';
import { visitor } from './visitor.ts';

export const OWNER_TOKEN = 'the-token-of-the-owner-in-a-test-1';
export const TOKEN_SECRET = 'the-secret-of-a-site-in-a-test-123';

/** A JWT as a site would sign it, made without the library that the server checks it with. */
export function signToken(sub: unknown, claims = {}, { secret = TOKEN_SECRET, alg = 'HS256' } = {}) {
  const parts = [{ alg }, { sub, exp: Math.floor(Date.now() / 1000) + 3600, ...claims }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.');
  const hash = alg === 'HS512' ? 'sha512' : 'sha256';
  return `${signed}.${alg === 'none' ? '' : createHmac(hash, secret).update(signed).digest('base64url')}`;
}

/** Calls the routes under `/api/owner/`. */
export function ownerOf(server: Parameters<typeof visitor>[0], secret = OWNER_TOKEN) {
  const { call } = visitor(server, { secret });
  const using = (method: string) => (path: string, body?: unknown) =>
    call(method, `/api/owner/${path}`, body);
  return { get: using('GET'), post: using('POST'), delete: using('DELETE') };
}
