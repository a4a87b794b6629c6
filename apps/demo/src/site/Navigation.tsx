import { useRef, type ReactElement } from 'react';
import { Icon } from './Icon.tsx';
import { LanguageMenu } from './LanguageMenu.tsx';
import { leaveFocus } from './leave-focus.ts';
import { choose } from './look.ts';
import { hrefFrom, IS_STANDALONE, ROUTES, type Page } from './routes.ts';
import { useSite } from './site-context.ts';

/** The links to the pages, and the switches for the language and the theme. */
export function Navigation({ page }: { page: Page }): ReactElement {
  const { isDark, words } = useSite();
  const links = useRef<HTMLElement>(null);
  const hasShortcut = !IS_STANDALONE && (page === 'classic' || page === 'compact');

  function showLinks(): void {
    links.current!.scrollIntoView();
    links.current!.querySelector('a')!.focus();
  }

  return (
    <header className="bar">
      <p className="wordmark" translate="no">
        Kostky
      </p>
      {hasShortcut && (
        <button type="button" className="to-pages" onClick={showLinks}>
          <Icon name="pages" />
          {words.pages}
        </button>
      )}
      {!IS_STANDALONE && (
        <nav ref={links} aria-label={words.pages}>
          {(Object.keys(ROUTES) as Page[]).map((name) => (
            <a
              key={name}
              href={hrefFrom(page, ROUTES[name])}
              aria-current={name === page ? 'page' : undefined}
            >
              <Icon name={name} />
              {words[name]}
            </a>
          ))}
        </nav>
      )}
      <div className="switches">
        <LanguageMenu />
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
