/** What follows `Bearer`. On a site behind a password, the browser uses `Authorization` for that password. */
export function bearerOf({ headers }: Request): string | undefined {
  const header = headers.get('Kostky-Authorization') ?? headers.get('Authorization') ?? '';
  return /^Bearer\b *(.*)$/i.exec(header)?.[1];
}
