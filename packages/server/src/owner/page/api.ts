const TOKEN_KEY = 'kostky:owner-token';
/** The script is served among the owner's routes. */
const ROUTES = new URL('.', import.meta.url);

export class RequestError extends Error {
  /** The server's, or `down`. */
  readonly reason: string;

  constructor(reason: string, message = '') {
    super(message);
    this.reason = reason;
  }
}

/** Where storage is blocked, the token lasts until a reload. */
function withStorage<Value>(work: (storage: Storage) => Value): Value | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

let token = withStorage((storage) => storage.getItem(TOKEN_KEY)) ?? '';

export const hasToken = (): boolean => token !== '';

export function setToken(given: string): void {
  token = given;
  withStorage((storage) => storage.setItem(TOKEN_KEY, token));
}

/** A chat program may count a full stop or a bracket as part of the link, and mail may escape its `#`. */
const IN_LINK = /https?:[^#]*?(?:#|%23)([\da-f]{48})(?![\da-f])/;

/** The token of a link, also within a message, or the text itself. A header can hold only ASCII. */
export function readToken(text: string): string {
  const ascii = text.replace(/[^ -~]/g, '').trim();
  return IN_LINK.exec(ascii)?.[1] ?? ascii.replace(/^https?:[^#]*#/i, '').replaceAll(' ', '');
}

async function send(method: string, path: string, body?: object): Promise<Response> {
  const response = await fetch(new URL(path, ROUTES), {
    method,
    headers: { 'Kostky-Authorization': `Bearer ${token}` },
    body: body && JSON.stringify(body),
  }).catch(() => Promise.reject(new RequestError('down')));
  if (response.ok) return response;
  const { reason = 'down', message } = await response.json().catch(() => ({}));
  throw new RequestError(reason, message);
}

export async function call<Value>(
  method: 'GET' | 'POST' | 'DELETE',
  path: string,
  body?: object,
): Promise<Value> {
  const response = await send(method, path, body);
  return response.status === 204 ? (undefined as Value) : response.json();
}

export function saveFile(name: string, content: Blob): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(content),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A plain link could not send the token. */
export const download = async (path: string, name: string): Promise<void> =>
  saveFile(name, await (await send('GET', path)).blob());
