/** Throws unless `server` is an HTTP address, whole or relative. `where` names the prop or the argument. */
export function checkAddress(where: string, server: unknown): void {
  const url = typeof server === 'string' && URL.canParse(server, 'https://a') && new URL(server, 'https://a');
  if (url && url.protocol.startsWith('http')) return;
  throw new Error(
    `kostky: ${where} must be an address, such as "https://example.org", not ${JSON.stringify(server)}.`,
  );
}

/** The whole address, with one slash at its end. Stored data is named by it, so its form must not change. */
export function resolveAddress(server: string, view: Window): string {
  const { origin, pathname } = new URL(server || '/', view.document.baseURI);
  return origin + pathname.replace(/\/*$/, '/');
}
