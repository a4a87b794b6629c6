/** A link to a page, by default this one, that offers a room or a stream in place of any that it offered before. */
export function linkTo(
  { document, location }: Window,
  page: string | undefined,
  query: Record<string, string>,
): string {
  const link = page === undefined ? new URL(location.href) : new URL(page, document.baseURI);
  link.hash = page === undefined ? '' : link.hash;
  for (const name of ['room', 'stream', 'view']) link.searchParams.delete(name);
  for (const [name, value] of Object.entries(query)) link.searchParams.set(name, value);
  return link.href;
}
