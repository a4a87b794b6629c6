import { useEffect, useState } from 'react';
import type { Messages } from '../core.ts';
import { logMistake, NOT_LOADED } from './attributes.ts';

/** Each `import()` becomes a file that loads on demand. */
const PACKS = new Map<string, () => Promise<Messages>>([
  ['de', async () => (await import('../locales/de.ts')).de],
  ['es', async () => (await import('../locales/es.ts')).es],
  ['fr', async () => (await import('../locales/fr.ts')).fr],
  ['pl', async () => (await import('../locales/pl.ts')).pl],
  ['sk', async () => (await import('../locales/sk.ts')).sk],
]);

/** The words of a language that is not built in, under the site's own. English shows until they have loaded. */
export function useMessages(
  host: HTMLElement,
  locale: unknown,
  own: Messages | undefined,
): Messages | undefined {
  const language = `${locale}`.split(/[-_]/)[0]!.toLowerCase();
  const load = PACKS.get(language);
  const [loaded, setLoaded] = useState<Record<string, Messages>>({});

  useEffect(() => {
    load?.().then(
      (pack) => setLoaded((before) => ({ ...before, [language]: pack })),
      (error) => logMistake(host, 'locale', `${NOT_LOADED} ${error}`),
    );
  }, [host, language, load]);

  return load ? { ...loaded[language], ...own } : own;
}
