// A site written against the first release, which uses each of its exports. If it stops compiling or working, so do
// real sites: mend the library, never this file.
import * as k from 'kostky';
import * as engine from 'kostky/engine';
import 'kostky/styles.css';
import { createRef, StrictMode, useEffect, useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

/** What the test reads. */
const seen: Record<string, unknown> = {};
const events: string[] = [];

/** A table that compiles only while the union has exactly these members. */
const all = <Name extends string>(table: Record<Name, 1>): string[] => Object.keys(table);

const MOVES = {
  left: 1,
  right: 1,
  softDrop: 1,
  hardDrop: 1,
  rotateCw: 1,
  rotateCcw: 1,
  rotate180: 1,
  hold: 1,
} as const;
all<engine.Move>(MOVES);
all<engine.Outcome>({ goal: 1, topOut: 1 });
all<engine.PieceType>({ I: 1, J: 1, L: 1, O: 1, S: 1, T: 1, Z: 1 });
all<engine.Status>({ ready: 1, playing: 1, paused: 1, over: 1 });
all<k.Control>({ ...MOVES, pause: 1, restart: 1, start: 1 });
all<k.Driver>({ player: 1, bot: 1, replay: 1 });
all<k.KeyScope>({ focus: 1, document: 1, none: 1 });
all<k.Layout>({ full: 1, compact: 1 });
all<k.Locale>({ cs: 1, en: 1 });
all<k.Theme>({ dark: 1, light: 1, auto: 1 });
const MODES = all<engine.Mode>({ endless: 1, marathon: 1, sprint: 1, ultra: 1, dig: 1 }) as engine.Mode[];

function describeEvent(event: engine.GameEvent): string {
  switch (event.type) {
    case 'start':
    case 'pause':
    case 'resume':
    case 'spawn':
    case 'shift':
    case 'rotate':
    case 'hold':
      return event.type;
    case 'hardDrop':
      return `hardDrop ${event.rows}`;
    case 'lock':
      return `lock ${event.piece.type} ${event.spin}`;
    case 'clear':
      return `clear ${[event.rows, event.spin, event.combo, event.backToBack, event.perfect, event.points].join(' ')}`;
    case 'levelUp':
      return `levelUp ${event.level}`;
    case 'gameOver':
      return `gameOver ${event.outcome}`;
    default:
      return event satisfies never;
  }
}

function describeGoal(state: engine.GameState): string {
  const left = engine.goalLeft(state);
  if (!left) return 'none';
  return 'lines' in left ? `${left.lines} lines` : `${left.ms} ms`;
}

function valueOf<Value>(result: engine.Result<Value>): Value {
  if (!result.ok) throw new Error(`${result.reason}: ${result.message}`);
  return result.value;
}

const handling: engine.Handling = { repeatDelayMs: 150, repeatRateMs: 30, softDropRateMs: 30 };
const rules: engine.Rules = {
  randomizer: 'bag',
  previews: 2,
  ghost: true,
  hold: true,
  turns: 'all',
  kicks: 'srs',
  spawnY: engine.modern.spawnY,
  spawnDrop: true,
  hiddenRows: true,
  gravityUs: [1_000_000],
  lockDelayMs: 500,
  lockResets: 15,
  levelBy: 'lines',
  levelEvery: 10,
  gravityPoints: 0,
  softDropPoints: 1,
  hardDropPoints: 2,
  clearPoints: engine.modern.clearPoints,
  spinPoints: engine.modern.spinPoints,
  miniPoints: engine.modern.miniPoints,
  perfectPoints: engine.modern.perfectPoints,
  comboPoints: 50,
  backToBackPercent: 150,
  timesLevel: true,
  handling,
  softDropWaits: false,
};
const setup: engine.Setup = { board: 'GGG....GGG\nIJLOSTZGG.', queue: 'TIOJLSZ', lines: 39 };
const options: engine.GameOptions = {
  rules,
  mode: 'sprint',
  seed: 'site',
  startLevel: 1,
  gravity: false,
  setup,
};

const actions: engine.Action[] = [{ type: 'start' }, { type: 'tick', ms: 40 }, { type: 'hold' }];
const state = actions.reduce(engine.reduce, engine.createGame(options));
const replay = engine.createReplay(options, actions);
const resolved: engine.ResolvedOptions = engine.gameOptions(state);
const piece: engine.Piece | null = engine.activePiece(state);
const cells: engine.Cell[][] = [engine.activeCells(state), engine.ghostCells(state)];
const moves: engine.Move[] = engine.suggestMoves(state);
seen.engine = {
  figures: [
    state.status,
    state.outcome,
    state.score,
    state.level,
    state.lines,
    state.pieces,
    state.elapsedMs,
  ],
  events: state.events.map(describeEvent),
  pieces: [piece, engine.heldPiece(state), engine.nextPieces(state), engine.cellAt(state, 0, 19)],
  cells: cells.map((each) => each.map(({ x, y }) => `${x},${y}`).join(' ')),
  board: valueOf(engine.parseBoard(engine.formatBoard(engine.createGame(options)))).slice(-2),
  goals: MODES.map((mode) => describeGoal(engine.createGame({ mode }))),
  options: [resolved.mode, resolved.seed, engine.classic.hold, engine.simple.hold],
  sleep: engine.msUntilNextStep(state),
  lastSuggested: moves.at(-1),
  replay: k.findReplay(`Look at this: ${replay}`),
  actions: valueOf(engine.parseReplay(replay)).actions,
  verified: valueOf(engine.verifyReplay(replay, options)).elapsedMs,
};

const notice: k.Message = { one: '{count} notice', other: '{count} notices' };
const WORDS: k.AddonWords<'site.notice'> = { en: { 'site.notice': notice } };

/** An add-on of the site's own, on every seam. */
function Addon(): ReactElement {
  const addon: k.TetrisAddon = k.useTetrisAddon('<Addon>');
  const controls: k.TetrisControls = k.useTetrisControls();
  const words: k.Translator<'site.notice'> = k.useTetrisMessages(WORDS);
  const { preferences, changes, setChanges } = k.useTetrisPreferences();
  const { ghost, patterns, theme, volume, muted, keys }: k.Preferences = preferences;
  const summary = k.useTetrisState(
    (game, session: k.Session) => `${game.status} ${session.driver} ${session.assisted}`,
  );
  const [notices, setNotices] = useState(0);
  k.useTetrisEvent('clear', (event, game) => void (seen.clear = [event.rows.length, game.lines]));

  useEffect(() => {
    const claim: k.KeyClaim = {
      keys: ['n'],
      label: 'Notice',
      onPress: () => setNotices((count) => count + 1),
    };
    const layer: k.BoardLayer = (context, _state, colors: k.Palette) => {
      context.fillStyle = colors.highlight;
      seen.palette = colors;
    };
    const undos = [
      addon.claimKey(claim),
      addon.addLayer(layer),
      addon.addToOverlay(<p>From the add-on</p>),
      addon.subscribe(() => void (seen.session = addon.getSession())),
      addon.onEvent((event, game) => void (seen.lastEvent = [event.type, game.status])),
      addon.onGameEnd(({ outcome }) => void (seen.ended = outcome)),
    ];
    addon.redraw();
    return () => undos.forEach((undo) => undo());
  }, [addon]);

  const steps: Record<string, () => void> = {
    Prefer: () =>
      setChanges({ ...changes, ghost: false, keys: { left: ['a'] } } satisfies k.PreferenceChanges),
    Load: () => addon.load(state, actions, { assisted: false }),
    Assist: () => addon.markAssisted(),
    Drive() {
      addon.reset();
      addon.setNextOptions({ mode: 'ultra' });
      addon.drive('bot', { type: 'start' });
      seen.driven = [describeGoal(controls.getState()), addon.getRoot()?.id];
    },
    Suspend() {
      const undo = addon.suspendKeys((key, event) => {
        seen.suspended = [key, event.type];
        undo();
      });
      controls.focus();
    },
  };
  return (
    <div>
      <output id="summary">{summary}</output>
      <output id="preferences">{[ghost, patterns, theme, typeof volume, muted, keys.left].join(' ')}</output>
      <output id="words">
        {[
          words.locale,
          words.t('site.notice', { count: notices }),
          words.t('score'),
          words.formatNumber(1234.5, 1),
          words.formatTime(61_500),
          words.formatKey('ArrowLeft'),
        ].join(' | ')}
      </output>
      {Object.entries(steps).map(([name, step]) => (
        <button key={name} type="button" className="kostky-button" onClick={step}>
          {name}
        </button>
      ))}
    </div>
  );
}

const game = createRef<k.TetrisControls>();
const store: k.TetrisStore = k.createTetrisStore(options);
store.subscribe(() => void (seen.stored = store.getState().status));

const keys: Partial<k.KeyBindings> = { hold: ['h'] };
const messages: k.Messages = { score: 'Points' };
const settings: k.TetrisProviderProps = {
  locale: 'en',
  messages,
  theme: 'light',
  keyScope: 'focus',
  keys,
  handling,
  ghost: true,
  patterns: false,
  autoStart: false,
};
const props: k.TetrisProps = {
  ...settings,
  ...options,
  layout: 'full',
  header: <h1>Site</h1>,
  id: 'whole',
  className: 'mine',
  style: { margin: 1 },
  onEvent: (event) => void events.push(describeEvent(event)),
  onGameOver: (result: k.GameResult) => void (seen.result = result),
};
const part: k.PartProps = { className: 'part' };
const compact: k.VariantProps = { variant: 'compact' };

const PAGES: Record<string, ReactElement> = {
  whole: (
    <k.Tetris {...props} ref={game}>
      <Addon />
    </k.Tetris>
  ),
  parts: (
    <>
      <k.TetrisProvider {...settings} store={store}>
        <k.TetrisRoot id="parts">
          <k.Board {...part} style={{ width: 100 }} />
          <k.CellGrid style={{ width: 100 }} />
          <k.Overlay {...compact} />
          <k.StatsPanel {...compact} />
          <k.NextPreview {...part} />
          <k.HoldPreview {...part} />
          <k.KeyList {...part} />
          <k.TouchPad {...compact} />
        </k.TetrisRoot>
      </k.TetrisProvider>
      <k.Tetris id="compact" layout="compact" rules="simple" />
      <k.Tetris id="addons" rules="modern" locale="en">
        <k.Autoplay {...({ attract: false, moveMs: 50 } satisfies k.AutoplayProps)} />
        <k.GamepadInput />
        <k.Hint {...({ keys: ['h'] } satisfies k.HintProps)} />
        <k.Narration
          {...({ defaultOn: false, heightsKeys: ['b'], pieceKeys: ['v'] } satisfies k.NarrationProps)}
        />
        <k.Records {...({ quiet: true } satisfies k.RecordsProps)} />
        <k.Saves {...({ storageKey: 'site' } satisfies k.SavesProps)} />
        <k.SettingsPanel {...({ volume: true } satisfies k.SettingsPanelProps)} />
        <k.Sound {...({ music: false } satisfies k.SoundProps)} />
      </k.Tetris>
      <k.ReplayViewer
        {...({
          replay,
          autoPlay: false,
          locale: 'en',
          theme: 'dark',
          messages,
          patterns: true,
          className: 'viewer',
          style: { margin: 1 },
        } satisfies k.ReplayViewerProps)}
      />
    </>
  ),
};

/** Uses each control, and gives the statuses and the replay that came of it. */
function control(controls: k.TetrisControls): unknown[] {
  const statuses = [controls.start, controls.pause, controls.resume, controls.restart].map((call) => {
    call();
    return controls.getState().status;
  });
  controls.press('left', 'site');
  controls.release('left', 'site');
  controls.dispatch({ type: 'rotateCw' });
  return [...statuses, engine.activePiece(controls.getState()), typeof controls.getReplay()];
}

Object.assign(window, {
  seen,
  events,
  controlGame: () => control(game.current!),
  controlStore: () => control(store),
});
createRoot(document.getElementById('root')!).render(
  <StrictMode>{PAGES[new URLSearchParams(location.search).get('page') ?? 'whole']}</StrictMode>,
);
