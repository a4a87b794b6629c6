/** Finds `length` hexadecimal digits: by themselves, or as the parameter `name` of a link that mail may have wrapped. */
function readId(text: string, name: string, length: number): string | undefined {
  const pattern = new RegExp(`(?:^[^\\w?]*|[?&;]${name}=)([\\da-f]{${length}})(?![\\da-f])`);
  const visible = text.replace(/\p{Cf}/gu, '').toLowerCase();
  // With the spaces gone, a word after the link could pass for more digits.
  return (pattern.exec(visible) ?? pattern.exec(visible.replace(/[\s>]/g, '')))?.[1];
}

/** The key of a room's stream, from the key itself or from a link with `stream` in its query. */
export const readStreamKey = (text: string): string | null => readId(text, 'stream', 32) ?? null;

/** The id of a stored match, from the id itself or from a link with `match` in its query. */
export const readMatchId = (text: string): string | undefined => readId(text, 'match', 24);
