// A site written against the second release's docs. It uses each export that `site-v1.tsx` does not. If it stops
// compiling or working, so do real sites: mend the library, never this file.
import * as k from 'kostky';
import 'kostky/element';
import type { KostkyGameElement } from 'kostky/element';
import * as engine from 'kostky/engine';
import { readFumen, writeFumen, type FumenPage } from 'kostky/fumen';
import { Leaderboard, type LeaderboardProps } from 'kostky/leaderboard';
import { cs, de, en, es, fr, pl, sk, type LocalePack } from 'kostky/locales';
import { OnlineVersus, type OnlineMatchResult, type OnlineVersusProps } from 'kostky/online';
import * as training from 'kostky/training';
import {
  MatchViewer,
  Versus,
  type MatchResult,
  type MatchViewerProps,
  type VersusProps,
} from 'kostky/versus';
import 'kostky/styles.css';
import 'kostky/leaderboard.css';
import 'kostky/online.css';
import 'kostky/training.css';
import 'kostky/versus.css';
import { StrictMode, useEffect, useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

/** What the test reads. */
const seen: Record<string, unknown> = {};
const query = new URLSearchParams(location.search);
const server = query.get('server') ?? '/';

/** A table that compiles only while the union has exactly these members. */
const all = <Name extends string>(table: Record<Name, 1>): string[] => Object.keys(table);

all<engine.Press>({ rotateCw: 1, rotateCcw: 1, rotate180: 1, left: 1, right: 1, wallLeft: 1, wallRight: 1 });
all<engine.PuzzleGoal['type']>({ lines: 1, spin: 1, perfectClear: 1, shape: 1 });
all<engine.Match['status']>({ ready: 1, playing: 1, roundOver: 1, over: 1 });
all<engine.MatchEvent['type']>({ played: 1, attack: 1, roundOver: 1, matchOver: 1 });

function valueOf<Value>(result: engine.Result<Value>): Value {
  if (!result.ok) throw new Error(`${result.reason}: ${result.message}`);
  return result.value;
}

const started = (options: engine.GameOptions): engine.GameState =>
  engine.reduce(engine.createGame(options), { type: 'start' });

const well: engine.Setup = {
  board: `G.........\n${'GGGGGGGGG.\n'.repeat(4)}`,
  active: { type: 'I', rotation: 1, x: 7, y: 0 },
  hold: 'T',
};
const OPENER = 'v115@9gilEeR4glRpDeR4wwg0RpCeBtxwi0DeBtwwJeAgH';

function runEngine(): object {
  const options: engine.MatchOptions = {
    rules: 'modern',
    seed: 7,
    firstTo: 1,
    clocks: 'shared',
    setup: well,
  };
  const player: engine.Player = 1;
  const opening: engine.MatchAction[] = [
    { type: 'start' },
    { type: 'tick', ms: 100 },
    { type: 'hardDrop', player: 0 },
    { type: 'tick', ms: 1 },
  ];
  const attacked: engine.Match = opening.reduce(engine.reduceMatch, engine.createMatch(options));
  const over = engine.reduceMatch(attacked, { type: 'forfeit', player });
  const rounds: readonly engine.RoundResult[] = over.rounds;
  const record = engine.createMatchRecord(over)!;

  const threatened = engine.reduce(started({ rules: 'modern', versus: true }), {
    type: 'garbage',
    rows: 2,
    hole: 3,
  });
  const bot: engine.Bot = engine.createBot({ strength: 2 } satisfies engine.BotOptions);
  for (let isDone = false; !isDone;) isDone = bot.think(threatened);

  const clearable = started({
    rules: 'modern',
    setup: { board: 'GGGGG....G\nGGGGGG...G\nGGGGGGG..G\nGGGGGG...G', queue: 'ILTO' },
  });
  const moves = engine.findPerfectClear(clearable, {
    rows: 4,
    halfTurn: false,
  } satisfies engine.PerfectClearOptions);
  const cleared = moves!.flat().reduce((game, type) => engine.reduce(game, { type }), clearable);
  const search = engine.solveInSteps(started({ rules: 'modern', setup: well }), { type: 'lines', lines: 4 }, {
    previews: 0,
    pieces: 1,
  } satisfies engine.SolveOptions);
  let step = search.next();
  while (!step.done) step = search.next();

  const fumen = writeFumen([{ setup: { board: 'GGG....GGG', queue: 'IT', hold: 'O' }, comment: 'One row' }]);
  const pages: FumenPage[] = valueOf(readFumen(`Try https://example.org/?${encodeURIComponent(fumen)}.`));

  return {
    events: attacked.events.map(({ type }) => type),
    due: engine.garbageDue(attacked, player).map(({ rows, hole }) => [rows, hole]),
    over: [over.status, over.winner, over.wins, over.forfeitedBy, rounds.length, over.games[0].lines],
    record,
    verified: valueOf(engine.verifyMatch(engine.findReplay(`See /match/#${record}.`), options)).winner,
    incoming: [engine.incomingRows(threatened), engine.incomingBatches(threatened)],
    bot: [
      bot.piecesPerSecond,
      bot.moves(threatened).at(-1),
      engine.suggestMoves(threatened, { strength: 1 }).at(-1),
    ],
    solved: [cleared.lines, step.value],
    presses: engine.fewestPresses(
      { type: 'O', rotation: 0, x: 1, y: 18 },
      { halfTurn: false, rules: 'modern' },
    ),
    rankedBy: [engine.rankedBy({ mode: 'ultra' }), engine.rankedBy({ goal: { score: 1500 } })],
    fumen: [fumen, pages.map(({ setup, comment }) => [setup.queue, setup.hold, comment])],
  };
}

/** An add-on that lets the test play, on the seams that the first release lacked. */
function Seams(): ReactElement {
  const addon = k.useTetrisAddon('<Seams>');
  const controls = k.useTetrisControls();
  const seconds = k.useTetrisTime(1000) / 1000;
  useEffect(() => {
    Object.assign(window, { controls, addon });
    const undos = [
      addon.onPress((move) => void (seen.pressed = move)),
      addon.addToFigures(<span id="figure">Mine</span>),
    ];
    return () => undos.forEach((undo) => undo());
  }, [addon, controls]);
  return <output hidden>{seconds}</output>;
}

function OwnResult(): null {
  const addon = k.useTetrisAddon();
  useEffect(
    () =>
      addon.replaceResult(
        <button type="button" onClick={() => addon.rewind([{ type: 'start' }])}>
          Rewind
        </button>,
      ),
    [addon],
  );
  return null;
}

function Bests(): null {
  const bests: readonly k.BestGame[] | undefined = k.useTetrisBests();
  useEffect(
    () => void (seen.bests = bests?.map(({ score, date, replay }) => ({ score, date, replay }))),
    [bests],
  );
  return null;
}

function Editor({ replay }: { replay: string }): ReactElement {
  const [fumen, setFumen] = useState<string>();
  const editor: training.BoardEditorProps = {
    fumen,
    onChange: (text) => void (seen.edited = text),
    editorUrl: '/editor',
    autoStart: false,
    locale: 'en',
  };
  if (fumen) return <training.BoardEditor {...editor} />;
  return (
    <k.ReplayViewer
      replay={replay}
      locale="en"
      skin={k.flatSkin}
      assisted
      autoFocus
      onPlayFromHere={(setup) => setFumen(writeFumen([{ setup }]))}
    />
  );
}

function Element(): ReactElement {
  function mount(parent: HTMLElement | null): void {
    if (!parent || parent.firstChild) return;
    parent.innerHTML = `
      <kostky-game layout="arena" locale="de" rules="modern" countdown-ms="0" skin="neon" key-scope="focus"
        sound='{ "music": false }' saves="tag" records results settings gamepad narration hint
        leaderboard='{ "server": "${server}", "board": "coffee" }'>
        <strong slot="header">Win a coffee</strong>
        <a slot="result" href="/prize">Claim your prize</a>
      </kostky-game>`;
    const game: KostkyGameElement = parent.querySelector('kostky-game')!;
    game.goal = { pieces: 3 };
    game.addEventListener('kostky-event', ({ detail }) => void (seen.event = detail.type));
    game.addEventListener(
      'kostky-gameover',
      ({ detail }) => void (seen.result = [detail.outcome, detail.pieces]),
    );
  }
  return <div ref={mount} />;
}

const beads: k.Skin = {
  paint(context, { width, height, color, ghost }) {
    context.fillStyle = color;
    if (!ghost) context.fillRect(0, 0, width, height);
    seen.painted = true;
  },
};
const logo = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>')}`;
const packs: Record<string, LocalePack> = { cs, de, en, es, fr, pl, sk };
const own: Partial<LocalePack> = {
  finalScore: 'Ergebnis: {score}',
  lineCount: { one: '{count} Zeile', other: '{count} Zeilen' },
  'records.title': 'Bestenliste',
};
// A pack has every word.
const startInPolish: k.Message = pl.start;

const rival = engine.createReplay({ rules: 'modern', seed: 5, goal: { pieces: 1 } }, [
  { type: 'start' },
  { type: 'tick', ms: 900 },
  { type: 'hardDrop' },
]);
const puzzle: training.PuzzleData = {
  name: 'One row',
  board: 'GGG....GGG',
  queue: 'I',
  hold: 'O',
  goal: { type: 'lines', lines: 1 },
};
const shared = {
  locale: 'en',
  theme: 'light',
  ghost: true,
  patterns: false,
  skin: k.pixelSkin,
  keyScope: 'focus',
  keys: { hold: ['c'] },
  handling: { repeatDelayMs: 1000 },
  captureEscape: true,
  onError: console.error,
  className: 'mine',
  style: { height: 680 },
} as const;

const versus: VersusProps = {
  ...shared,
  opponent: 'bot',
  firstTo: 1,
  seed: 1,
  startLevel: 1,
  countdownMs: 0,
  viewerUrl: '/match/',
  header: <b>Duel</b>,
  onMatchOver: (result: MatchResult) => void (seen.match = result),
};
const online: OnlineVersusProps = {
  ...shared,
  server,
  inviteUrl: location.href,
  viewerUrl: '/match/',
  name: query.get('name') ?? undefined,
  room: query.get('code') ?? undefined,
  onMatchOver: (result: OnlineMatchResult) => void (seen.match = result),
};
const viewer: MatchViewerProps = {
  record: location.hash,
  names: ['Eva', 'Jan'],
  locale: 'en',
  autoPlay: false,
  autoFocus: true,
};
const leaderboard: LeaderboardProps = { server, board: 'classic', raceUrl: '/race' };
const onSolved: training.PuzzleProps['onSolved'] = ({ id, assisted }) =>
  void (seen.solved = { id, assisted });

const PAGES: Record<string, ReactElement> = {
  contest: (
    <k.Tetris layout="arena" locale="en" skin={k.imageSkin(logo, { as: 'logo' })}>
      <k.Saves storageKey="site" />
      <k.Records viewerUrl="/replay/" />
      <k.Sound />
      <k.SettingsPanel music onReset={() => void (seen.reset = true)} />
      <Leaderboard {...leaderboard} />
      <k.Results
        {...({ children: ({ outcome }) => <a href="/prize">{outcome}</a> } satisfies k.ResultsProps)}
      />
      <Bests />
      <Seams />
    </k.Tetris>
  ),
  parts: (
    <k.TetrisProvider
      locale="en"
      rules="modern"
      goal={{ lines: 4 }}
      versus
      setup={well}
      skin={beads}
      countdownMs={500}
    >
      <k.TetrisRoot style={{ width: 240 }}>
        <k.StatsPanel variant="compact" />
        <k.Board variant="arena">
          <k.Overlay variant="arena" />
        </k.Board>
        <k.Feats variant="arena" />
        <k.AddonBoundary>
          <Seams />
          <OwnResult />
        </k.AddonBoundary>
      </k.TetrisRoot>
    </k.TetrisProvider>
  ),
  languages: (
    <>
      {Object.entries(packs).map(([locale, pack]) => (
        <k.Tetris
          key={locale}
          id={locale}
          layout="compact"
          locale={locale}
          skin={k.neonSkin}
          messages={locale === 'de' ? { ...pack, ...own, start: startInPolish } : pack}
        >
          <Seams />
        </k.Tetris>
      ))}
    </>
  ),
  versus: (
    <Versus {...versus}>
      <k.Saves storageKey="site" />
      <k.Records />
      <Seams />
    </Versus>
  ),
  local: <Versus {...versus} opponent="local" strength={3} setup={well} />,
  match: <MatchViewer {...viewer} />,
  online: <OnlineVersus {...online} />,
  puzzles: <training.Puzzle {...shared} storageKey="site" onSolved={onSolved} />,
  puzzle: <training.Puzzle {...shared} puzzle={puzzle} onSolved={onSolved} />,
  clears: (
    <training.PerfectClearDrill
      {...shared}
      {...({ pieces: 4, seed: 'club', storageKey: 'site' } satisfies training.PerfectClearDrillProps)}
    >
      <Seams />
    </training.PerfectClearDrill>
  ),
  finesse: (
    <k.Tetris layout="arena" locale="en" rules="modern">
      <k.Saves storageKey="drill" preferencesKey="site" game={false} />
      <training.Finesse {...({ drill: true, halfTurn: false } satisfies training.FinesseProps)} />
    </k.Tetris>
  ),
  practice: (
    <k.Tetris layout="arena" locale="en" rules="modern" gravity={false}>
      <training.Undo {...({ keys: ['u'], redoKeys: ['i'] } satisfies training.UndoProps)} />
      <Seams />
    </k.Tetris>
  ),
  race: (
    <k.Tetris layout="arena" locale="en">
      <k.Results />
      <training.Race {...({ replay: rival, name: 'Jan', raceUrl: '/race' } satisfies training.RaceProps)} />
    </k.Tetris>
  ),
  diagram: (
    <training.Fumen
      {...({
        fumen: OPENER,
        playable: true,
        locale: 'en',
        rules: 'modern',
        gravity: false,
      } satisfies training.FumenProps)}
    />
  ),
  editor: <Editor replay={rival} />,
  element: <Element />,
};

Object.assign(window, { seen, engine, runEngine });
createRoot(document.getElementById('root')!).render(
  <StrictMode>{PAGES[query.get('page') ?? 'contest']}</StrictMode>,
);
