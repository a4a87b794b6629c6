import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { useWording, type Wording } from '../words/languages.ts';
import { browserLocale, useChosen } from './look.ts';
import { Navigation } from './Navigation.tsx';
import { frameOf, type Page } from './routes.ts';
import { SiteContext } from './site-context.ts';
import { useMedia } from './use-media.ts';

export { useSite } from './site-context.ts';

interface SiteProps {
  page: Page;
  children: ReactNode;
}

function Frame({ page, children, locale, words, messages }: SiteProps & Wording): ReactElement {
  const theme = useChosen('theme') ?? 'dark';
  const prefersDark = useMedia('(prefers-color-scheme: dark)');
  const isDark = theme === 'auto' ? prefersDark : theme === 'dark';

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
    <SiteContext value={{ look: { locale, theme, messages }, isDark, words }}>
      <Navigation page={page} />
      <main>{children}</main>
    </SiteContext>
  );
}

/** What every page has round its game. */
export function Site(props: SiteProps): ReactElement | null {
  // The classic and the compact page are Czech games until the visitor says otherwise.
  const isCzech = props.page === 'classic' || props.page === 'compact';
  const wording = useWording(useChosen('locale') ?? (isCzech ? 'cs' : browserLocale()));
  return wording ? <Frame {...props} {...wording} /> : null;
}
