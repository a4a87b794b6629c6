/** Begins every name that a game stores under. The key's own colons are escaped, so no prefix begins another. */
export const prefixOf = (storageKey: string): string => `kostky:${encodeURIComponent(storageKey)}:`;

/** A name that no other tab will choose. `randomUUID` is missing on plain HTTP. */
export const freshId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('-');
