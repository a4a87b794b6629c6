import {
  Tetris,
  useTetrisControls,
  TetrisProvider,
  TetrisRoot,
  Board,
  CellGrid,
  Hint,
  flatSkin,
  imageSkin,
  neonSkin,
  pixelSkin,
  type Skin,
  type TetrisControls,
  type TetrisProps,
} from 'kostky';
import { activePiece, nextPieces } from 'kostky/engine';
import 'kostky/styles.css';
import { StrictMode, useState, type ReactElement, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';

// The game in one of a site's places, named by `?place=`, with the props given as JSON in `?props=`. Among those,
// `skin` is a name or an image's address, and `parent` the style of the place `styled`.
const query = new URLSearchParams(location.search);
const { parent, skin, ...props } = JSON.parse(query.get('props') ?? '{}');
const SKINS: Record<string, Skin> = { pixelSkin, neonSkin, flatSkin };
const games: TetrisControls[] = [];

function look(index = 0): object {
  const state = games[index]!.getState();
  const { status, score, pieces, lines } = state;
  return { status, score, pieces, lines, next: nextPieces(state).join(''), ...activePiece(state) };
}
Object.assign(window, { games, look, submitted: 0 });

function Game({ index = 0, ...own }: { index?: number } & TetrisProps): ReactElement {
  return (
    <Tetris
      {...props}
      {...own}
      skin={skin && (SKINS[skin] ?? imageSkin(skin))}
      ref={(game) => void (game && (games[index] = game))}
    />
  );
}

/** Renders its children once the stylesheet has loaded beside them. */
function Styled({ children }: { children: ReactNode }): ReactElement {
  const [loaded, setLoaded] = useState(false);
  return (
    <>
      <link rel="stylesheet" href="page.css" onLoad={() => setLoaded(true)} />
      {loaded && children}
    </>
  );
}

const STYLED_GAME = (
  <Styled>
    <Game />
  </Styled>
);

function InShadow(): ReactElement {
  const mount = (host: HTMLElement | null): void => {
    if (host && !host.shadowRoot) createRoot(host.attachShadow({ mode: 'open' })).render(STYLED_GAME);
  };
  return <div ref={mount} />;
}

function InFrame(): ReactElement {
  const [body, setBody] = useState<HTMLElement>();
  return (
    <>
      <iframe
        title="Game"
        width="900"
        height="700"
        srcDoc="<!doctype html>"
        onLoad={({ currentTarget }) => setBody(currentTarget.contentDocument!.body)}
      />
      {body && createPortal(STYLED_GAME, body)}
    </>
  );
}

function Toggled({ render }: { render: (on: boolean) => ReactNode }): ReactElement {
  const [on, setOn] = useState(false);
  return (
    <>
      <button onClick={() => setOn(!on)}>Toggle</button>
      {render(on)}
    </>
  );
}

function OwnButtons(): ReactElement {
  const controls = (games[0] = useTetrisControls());
  return (
    <>
      <button onClick={controls.start}>Go</button>
      <button onClick={() => controls.dispatch({ type: 'left' })}>Left</button>
      <button>Other</button>
    </>
  );
}

const PLACES: Record<string, ReactElement> = {
  alone: <Game />,
  styled: (
    <div id="parent" style={parent}>
      <Game />
    </div>
  ),
  shadow: <InShadow />,
  iframe: <InFrame />,
  panel: <Toggled render={(on) => <div hidden={!on}>{<Game />}</div>} />,
  two: (
    <Toggled
      render={(on) => (
        <div style={{ display: 'flex' }}>
          {!on && <Game index={0} />}
          <Game index={1} />
        </div>
      )}
    />
  ),
  sharedKeyboard: (
    <div style={{ display: 'flex' }}>
      <Game index={0} keyScope="document" keys={{ left: ['q'], right: ['e'] }} />
      <Game index={1} keyScope="document" />
    </div>
  ),
  form: (
    <form onSubmit={(event) => (event.preventDefault(), Object.assign(window, { submitted: 1 }))}>
      <Game />
      <button>Send</button>
    </form>
  ),
  dialog: (
    <dialog ref={(dialog) => dialog?.showModal()}>
      <Game />
    </dialog>
  ),
  sidebar: (
    <aside style={{ width: 240 }}>
      <Game />
    </aside>
  ),
  floated: (
    <aside style={{ float: 'left' }}>
      <Game />
    </aside>
  ),
  centred: (
    <div style={{ display: 'flex', flexDirection: 'column', alignItems: 'center' }}>
      <Game />
    </div>
  ),
  rtl: (
    <div dir="rtl">
      <Game />
    </div>
  ),
  article: (
    <article style={{ minHeight: 4000 }}>
      <a href="#more">More</a>
      <Game />
      <input aria-label="Name" />
      <div role="textbox" aria-label="Note" contentEditable />
      <h2>Heading</h2>
      <button>Like</button>
    </article>
  ),
  cells: (
    <TetrisProvider {...props}>
      <TetrisRoot>
        <CellGrid />
        <Hint />
      </TetrisRoot>
    </TetrisProvider>
  ),
  rootless: (
    <TetrisProvider>
      <Board />
    </TetrisProvider>
  ),
  ownButtons: (
    <TetrisProvider {...props}>
      <TetrisRoot>
        <Board />
      </TetrisRoot>
      <OwnButtons />
    </TetrisProvider>
  ),
};

createRoot(document.getElementById('root')!).render(
  <StrictMode>{PLACES[query.get('place') ?? 'alone']}</StrictMode>,
);
