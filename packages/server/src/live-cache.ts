const FRESH_MS = 1000;

/** Callers with the same key share one result for a second, so a thousand screens cost the database as much as one. */
export type LiveCache = <Value>(key: string, load: () => Promise<Value>) => Promise<Value>;

export function createLiveCache(): LiveCache {
  const results = new Map<string, Promise<unknown>>();

  return <Value>(key: string, load: () => Promise<Value>) => {
    if (!results.has(key)) {
      const forgetLater = (): void => void setTimeout(() => results.delete(key), FRESH_MS).unref();
      const result = load();
      results.set(key, result);
      result.then(forgetLater, forgetLater);
    }
    return results.get(key) as Promise<Value>;
  };
}
