import { findReplay, ReplayViewer, Saves } from 'kostky';
import type { Setup } from 'kostky/engine';
import { writeFumen } from 'kostky/fumen';
import { Review } from 'kostky/training';
import { lazy, Suspense, useEffect, useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { ARCADE_KEY } from '../site/games.ts';
import { mayTakeFocus } from '../site/may-take-focus.ts';
import { ASSISTED_MARK, hrefFrom, RACE_PATH, ROUTES, serverFrom } from '../site/routes.ts';
import { playSample } from '../site/sample.ts';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import 'kostky/training.css';
import './viewer.css';

/** A replay's 2 MB, with room for a file saved as UTF-16. */
const MAX_FILE_BYTES = 4_200_000;
/** Browsers refuse an address much longer than this. */
const MAX_FRAGMENT = 1_000_000;

/** What a link may say after its replay or record. */
const MARKS = new RegExp(`(${ASSISTED_MARK}|&bot=\\d+|&t=[\\w:.,%]+)+`);

const MatchViewer = lazy(() => import('./match.ts'));

const fromAddress = (): string => location.hash.slice(1);

/** The id of a match that the server has stored. */
const storedIn = (link: string): string | undefined => /[?&;]match=(\w+)/.exec(link)?.[1];

const playFrom = (setup: Setup): void =>
  location.assign(hrefFrom('viewer', `${ROUTES.training}?drill=editor&play#${writeFumen([{ setup }])}`));

type Trouble = 'fileTooLarge' | 'fileUnreadable';

function Sample({ autoFocus }: { autoFocus: boolean }): ReactElement {
  const { look, words } = useSite();
  const replay = useMemo(() => playSample(), []);
  return (
    <ReplayViewer
      replay={replay}
      autoFocus={autoFocus}
      autoPlay={!matchMedia('(prefers-reduced-motion: reduce)').matches}
      {...look}
      onPlayFromHere={playFrom}
      caption={words.sample}
    >
      <Review />
    </ReplayViewer>
  );
}

function ViewerPage(): ReactElement {
  const { look, words } = useSite();
  const [replay, setReplay] = useState(fromAddress);
  const [autoFocus, setAutoFocus] = useState(mayTakeFocus);
  const [trouble, setTrouble] = useState<Trouble>();
  const [stored, setStored] = useState(() => storedIn(location.search));
  const isMatch = useMemo(() => !!stored || /^M\d+\./.test(findReplay(replay)), [replay, stored]);

  function open(text: string): void {
    const found = findReplay(text) + (MARKS.exec(text.replaceAll('&amp;', '&'))?.[0] ?? '');
    const match = storedIn(text);
    setTrouble(undefined);
    setStored(match);
    setAutoFocus(true);
    scrollTo(0, 0);
    // An empty file still deserves the viewer's explanation.
    setReplay(match && !/^M\d+\./.test(found) ? '' : found || ' ');
    const fits = found.length <= MAX_FRAGMENT && /^[KM][\w.,:%&=-]+$/.test(found);
    history.replaceState(
      null,
      '',
      location.pathname + (match ? `?match=${match}` : '') + (fits ? `#${found}` : ''),
    );
  }

  function openFile(file: File | undefined): void {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return setTrouble('fileTooLarge');
    // Unlike `file.text()`, this follows a byte-order mark.
    const reader = new FileReader();
    reader.onload = () => open(reader.result as string);
    reader.onerror = () => setTrouble('fileUnreadable');
    reader.readAsText(file);
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    open(new FormData(event.currentTarget).get('replay') as string);
  }

  useEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    addEventListener(
      'hashchange',
      () => {
        setReplay(fromAddress());
        setStored(undefined);
      },
      { signal },
    );
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener(
      'drop',
      (event) => {
        event.preventDefault();
        const dropped = event.dataTransfer!;
        if (dropped.files.length) openFile(dropped.files[0]);
        else open(dropped.getData('text/plain'));
      },
      { signal },
    );
    return () => listeners.abort();
  });

  return (
    <div className="viewer-page">
      <div className="stage">
        {isMatch ? (
          <Suspense>
            <MatchViewer
              className="match"
              record={replay}
              {...(stored && { server: serverFrom('viewer'), match: stored })}
              autoPlay
              autoFocus={autoFocus}
              {...look}
            >
              <Review />
            </MatchViewer>
          </Suspense>
        ) : replay ? (
          <ReplayViewer replay={replay} autoPlay autoFocus={autoFocus} {...look} onPlayFromHere={playFrom}>
            <Saves storageKey={ARCADE_KEY} game={false} />
            <Review />
          </ReplayViewer>
        ) : (
          <Sample autoFocus={autoFocus} />
        )}
      </div>
      <form className="opener" onSubmit={submit}>
        <h1>{words.viewerTitle}</h1>
        <input
          name="replay"
          aria-label={words.viewerField}
          placeholder={words.viewerField}
          required
          autoComplete="off"
          spellCheck={false}
        />
        <button className="pill primary">{words.open}</button>
        <label className="pill">
          {words.chooseFile}
          <input
            type="file"
            onChange={({ target }) => {
              openFile(target.files?.[0]);
              // So that the same file can be chosen again.
              target.value = '';
            }}
          />
        </label>
        {!isMatch && (
          <a className="pill" href={`${hrefFrom('viewer', RACE_PATH)}#${replay}`}>
            {words.race}
          </a>
        )}
        {!replay && !stored && !trouble && <p>{words.viewerIntro}</p>}
        {trouble && <p role="alert">{words[trouble]}</p>}
      </form>
    </div>
  );
}

show('viewer', <ViewerPage />);
