import {
  createContext,
  useContext,
  useLayoutEffect,
  useState,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Icon } from './Icon.tsx';
import { keepLook, readLook, type Look } from './look.ts';
import { hrefFrom, IS_STANDALONE, ROUTES, type Page } from './routes.ts';
import { WORDS, type Words } from './words.ts';

interface SiteContext extends Look {
  words: Words;
  setLook: (change: Partial<Look>) => void;
}

const Context = createContext<SiteContext | null>(null);

export const useSite = (): SiteContext => useContext(Context)!;

/** A clicked switch must not keep focus, or Space would press it again instead of dropping the piece. */
const leaveFocus = (event: MouseEvent): void => event.preventDefault();

/** What every page has round its game: the navigation, and the language and theme switches. */
export function Site({ page, children }: { page: Page; children: ReactNode }): ReactElement {
  const [look, setWholeLook] = useState(readLook);
  const { locale, theme } = look;
  const words = WORDS[locale];
  const otherLocale = locale === 'cs' ? 'en' : 'cs';
  const isDark = theme === 'auto' ? matchMedia('(prefers-color-scheme: dark)').matches : theme === 'dark';

  function setLook(change: Partial<Look>): void {
    setWholeLook({ ...look, ...change });
    keepLook({ ...look, ...change });
  }

  useLayoutEffect(() => {
    document.documentElement.lang = locale;
    document.documentElement.dataset.theme = theme;
    document.title = `${page === 'classic' ? 'Tetris' : words[page]} · ${words.brand}`;
  }, [locale, theme, page, words]);

  return (
    <Context value={{ ...look, words, setLook }}>
      <header className="bar">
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
            aria-label={`${otherLocale.toUpperCase()}: ${words.otherLanguage}`}
            onMouseDown={leaveFocus}
            onClick={() => setLook({ locale: otherLocale })}
          >
            {otherLocale.toUpperCase()}
          </button>
          <button
            type="button"
            aria-label={isDark ? words.toLight : words.toDark}
            onMouseDown={leaveFocus}
            onClick={() => setLook({ theme: isDark ? 'light' : 'dark' })}
          >
            <Icon name={isDark ? 'sun' : 'moon'} />
          </button>
        </div>
      </header>
      <main>{children}</main>
    </Context>
  );
}
