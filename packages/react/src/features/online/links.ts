import { readStreamKey } from '@kostky/protocol';

/** A link to a page, by default this one, that offers a room or a stream in place of any that it offered before. */
export function linkTo(
  { location }: Window,
  page: string | undefined,
  query: Record<string, string>,
): string {
  const link = new URL(page ?? '', location.href);
  const { searchParams } = link;
  // The site may use these two names for something else.
  if (searchParams.get('view') === 'screen') searchParams.delete('view');
  if (readStreamKey(link.search)) searchParams.delete('stream');
  searchParams.delete('room');
  for (const [name, value] of Object.entries(query)) searchParams.set(name, value);
  return link.href;
}
