import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { browserLocale, useChosen } from './look.ts';
import { Navigation } from './Navigation.tsx';
import { frameOf, type Page } from './routes.ts';
import { SiteContext } from './site-context.ts';
import { useMedia } from './use-media.ts';
import { WORDS } from './words.ts';

export { useSite } from './site-context.ts';

/** What every page has round its game. */
export function Site({ page, children }: { page: Page; children: ReactNode }): ReactElement {
  // The classic and the compact page are Czech games until the visitor says otherwise.
  const locale = useChosen('locale') ?? (page === 'classic' || page === 'compact' ? 'cs' : browserLocale());
  const theme = useChosen('theme') ?? 'dark';
  const prefersDark = useMedia('(prefers-color-scheme: dark)');
  const isDark = theme === 'auto' ? prefersDark : theme === 'dark';
  const words = WORDS[locale];

  useLayoutEffect(() => {
    const { documentElement: html, body } = document;
    html.lang = locale;
    Object.assign(html.dataset, { theme, frame: frameOf(page) });
    document.title = `${page === 'classic' ? 'Tetris' : words[page]} · ${words.brand}`;
    document
      .querySelector('meta[name="theme-color"]')
      ?.setAttribute('content', getComputedStyle(body).backgroundColor);
  }, [locale, theme, isDark, page, words]);

  return (
    <SiteContext value={{ locale, theme, isDark, words }}>
      <Navigation page={page} />
      <main>{children}</main>
    </SiteContext>
  );
}
