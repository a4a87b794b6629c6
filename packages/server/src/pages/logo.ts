import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';

export interface Logo {
  type: string;
  body: Uint8Array<ArrayBuffer> | string;
}

/** Every phone in the room downloads it. */
const MAX_BYTES = 2_000_000;

/** How a file of each type begins. Its name may say otherwise. */
const SIGNATURES = {
  'image/png': /^\x89PNG/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'image/avif': /^.{4}ftypavi[fs]/s,
  'image/svg+xml': /^(\xef\xbb\xbf)?\s*(?=<)(?!<!doctype html|<html).*<svg[\s>]/is,
};

const DEFAULT_LOGO: Logo = {
  type: 'image/svg+xml',
  body: `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64"><g fill="#c58bff"><rect y="11" width="20" height="20" rx="4"/><rect x="22" y="11" width="20" height="20" rx="4"/><rect x="44" y="11" width="20" height="20" rx="4"/></g><rect x="22" y="33" width="20" height="20" rx="4" fill="#ffc857"/></svg>`,
};

export function readLogo(file: string | undefined): Logo {
  if (file === undefined) return DEFAULT_LOGO;
  const path = resolve(file);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`kostky: "pages.logo" must be a file, and ${path} is none.`);
  if (stats.size > MAX_BYTES)
    throw new Error(`kostky: "pages.logo" may have 2 MB, and ${path} has more. Save a smaller picture.`);
  const bytes = readFileSync(path);
  const text = bytes.toString('latin1');
  const [type] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(text)) ?? [];
  if (type) return { type, body: new Uint8Array(bytes) };
  throw new Error(
    `kostky: "pages.logo" must be a PNG, JPEG, GIF, WebP, AVIF or SVG picture, and ${path} is none.`,
  );
}
