/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { hasToken, readToken, setToken } from './api.ts';
import { Bans } from './Bans.tsx';
import { Boards } from './Boards.tsx';
import { PageContext, usePage } from './context.ts';
import { Entries } from './Entries.tsx';
import { Matches } from './Matches.tsx';
import { Field } from './parts.tsx';
import { SITE, TITLE } from './site.ts';
import { WORDS, type Language } from './words.ts';

const TABS = ['boards', 'entries', 'matches', 'bans'] as const;

/** After the `#` comes a place such as `/entries/sprint`, or the token of a link, which leaves the address at once. */
function readAddress(): string[] {
  const hash = location.hash.slice(1);
  if (!hash || hash.startsWith('/')) return hash.split('/').slice(1);
  setToken(readToken(location.href));
  history.replaceState(null, '', location.pathname + location.search);
  return [];
}

function firstLanguage(): Language {
  const wanted = new URLSearchParams(location.search).get('lang') ?? navigator.language;
  return /^(cs|sk)/.test(wanted) ? 'cs' : 'en';
}

function SignIn({ wasRefused, onToken }: { wasRefused: boolean; onToken: (token: string) => void }): VNode {
  const { words } = usePage();
  function submit(event: Event): void {
    event.preventDefault();
    onToken(readToken(`${new FormData(event.target as HTMLFormElement).get('token')}`.trim()));
  }
  return (
    <form class="card sign-in" method="post" onSubmit={submit}>
      <Field label={words.token}>
        <input name="token" type="password" autocomplete="current-password" required />
      </Field>
      {wasRefused && (
        <p class="alert" role="alert">
          {words.notOwner}
        </p>
      )}
      <button class="primary">{words.signIn}</button>
      <p class="muted">{words.tokenHelp}</p>
      <code>npx kostky-server owner-link</code>
    </form>
  );
}

export function App(): VNode {
  const [[place, board, view], setAddress] = useState(readAddress);
  const [language, setLanguage] = useState(firstLanguage);
  const [wasRefused, setRefused] = useState(false);
  const words = WORDS[language];
  const tab = TABS.find((name) => name === place) ?? 'boards';

  const changeToken = useCallback((token: string, isRefused = false) => {
    setToken(token);
    setRefused(isRefused);
    setAddress(readAddress());
  }, []);
  const onRefused = useCallback(() => changeToken('', true), [changeToken]);

  useEffect(() => {
    const follow = (): void => setAddress(readAddress());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = `${TITLE} · ${WORDS[language].title}`;
  }, [language]);

  function switchLanguage(): void {
    const other = language === 'cs' ? 'en' : 'cs';
    history.replaceState(null, '', `?lang=${other}${location.hash}`);
    setLanguage(other);
  }

  const screens = {
    boards: <Boards />,
    entries: <Entries key={`${board}/${view}`} board={board} view={view} />,
    matches: <Matches />,
    bans: <Bans />,
  };
  return (
    <PageContext.Provider value={{ language, onRefused }}>
      <header>
        {SITE ? (
          <a class="home" href={SITE}>
            <img src={`${SITE}assets/logo`} alt={words.home} />
          </a>
        ) : (
          <svg class="logo" viewBox="0 0 32 21" aria-hidden>
            <path fill="#c58bff" d="M11 0h10v10H11zM0 11h10v10H0zM11 11h10v10H11z" />
            <path fill="#ffc857" d="M22 11h10v10H22z" />
          </svg>
        )}
        <h1>
          <bdi translate={false}>{TITLE}</bdi> <span>{words.title}</span>
        </h1>
        <button class="plain" onClick={switchLanguage}>
          {words.otherLanguage}
        </button>
        {hasToken() && (
          <button class="plain" onClick={() => changeToken('')}>
            {words.signOut}
          </button>
        )}
      </header>
      {hasToken() && (
        <nav>
          {TABS.map((name) => (
            <a key={name} href={`#/${name}`} aria-current={name === tab ? 'page' : undefined}>
              {words[name]}
            </a>
          ))}
        </nav>
      )}
      <main>{hasToken() ? screens[tab] : <SignIn wasRefused={wasRefused} onToken={changeToken} />}</main>
    </PageContext.Provider>
  );
}
