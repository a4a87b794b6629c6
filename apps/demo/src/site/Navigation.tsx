import type { MouseEvent, ReactElement } from 'react';
import { Icon } from './Icon.tsx';
import { choose } from './look.ts';
import { hrefFrom, IS_STANDALONE, ROUTES, type Page } from './routes.ts';
import { useSite } from './site-context.ts';

/** A clicked switch must not keep focus, or Space would press it again instead of dropping the piece. */
const leaveFocus = (event: MouseEvent): void => event.preventDefault();

/** The links to the pages, and the switches for the language and the theme. */
export function Navigation({ page }: { page: Page }): ReactElement {
  const { locale, isDark, words } = useSite();
  const otherLocale = locale === 'cs' ? 'en' : 'cs';

  return (
    <header className="bar">
      <p className="wordmark" translate="no">
        Kostky
      </p>
      {!IS_STANDALONE && (
        <nav aria-label={words.pages}>
          {(Object.keys(ROUTES) as Page[]).map((name) => (
            <a
              key={name}
              href={hrefFrom(page, ROUTES[name])}
              aria-current={name === page ? 'page' : undefined}
            >
              {words[name]}
            </a>
          ))}
        </nav>
      )}
      <div className="switches">
        <button
          type="button"
          lang={otherLocale}
          translate="no"
          aria-label={`${otherLocale.toUpperCase()}: ${words.otherLanguage}`}
          onMouseDown={leaveFocus}
          onClick={() => choose('locale', otherLocale)}
        >
          {otherLocale.toUpperCase()}
        </button>
        <button
          type="button"
          aria-label={isDark ? words.toLight : words.toDark}
          onMouseDown={leaveFocus}
          onClick={() => choose('theme', isDark ? 'light' : 'dark')}
        >
          <Icon name={isDark ? 'sun' : 'moon'} />
        </button>
      </div>
    </header>
  );
}
