import type { GameResult, TetrisAddon } from '../../../core.ts';
import { listen } from '../../../core/dom/listen.ts';
import type { Outcome } from '../../../engine.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import { BROWSER, GUEST } from '../../../shared/player/profile.ts';
import { openNextGame, type NextGame } from './next-game.ts';
import type { Player } from './player.ts';
import { openResults, type Results } from './results.ts';
import { seedOf } from './seeds.ts';
import type { Session } from './session.ts';
import { lastGameId } from './state.ts';

/** Connects one game to one board: it gives each game a seed, and sends it when it ends. */
export interface Client {
  boardName: string;
  session: Session;
  nextGame: NextGame;
  results: Results;
  close: () => void;
}

export function openClient(addon: TetrisAddon, session: Session, boardName: string): Client {
  const view = gameWindow(addon);
  const nextGame = openNextGame(addon, session, boardName);
  const results = openResults(view, session, nextGame.fetchSeeds);
  const hasAccounts = (): boolean => session.getPlayer().account !== BROWSER;
  /** Who was signed in when the current game began. A site can change its user without a reload. */
  let startedBy: Promise<Player> | undefined;

  function handleStart(): void {
    results.markSeen([lastGameId(results.store.getState().lastGame)]);
    results.store.setState({ lastGame: undefined, sentGames: [] });
    startedBy = hasAccounts() ? session.refresh().then(session.getPlayer) : undefined;
    nextGame.takeSeed();
    if (!nextGame.store.getState().problem && session.getPlayer().seeds.runsLow(boardName))
      nextGame.fetchSeeds();
  }

  /** Gives the reason, if the game cannot be ranked. Whether it is too late is for the server to say. */
  function submit(player: Player, { replay, assisted, outcome }: GameResult<Outcome | null>): string | void {
    if (assisted) return 'assisted';
    const seed = seedOf(replay);
    const found = player.seeds.find(seed);
    if (!replay || !found) return 'noSeed';
    const { board, deadline } = found;
    if (board.rankedBy === 'time' && outcome !== 'goal') return 'shortOfGoal';

    player.seeds.spend(board.name, seed);
    if (seed === nextGame.store.getState().seed) nextGame.takeSeed();
    results.add(player, { board: board.name, replay, deadline });
  }

  function handleEnd(result: GameResult<Outcome | null>): void {
    function finish(player: Player): void {
      // A saved game can end before the server has named the user. It belongs to the one who has its seed.
      const reason = submit(player.account === GUEST ? session.getLastPlayer() : player, result);
      if (reason) results.store.setState({ lastGame: { status: 'unranked', reason } });
    }

    if (!result.outcome) return;
    if (startedBy) void startedBy.then(finish);
    else finish(session.getPlayer());
    startedBy = undefined;
  }

  function catchUp(): void {
    if (view.document.hidden) return;
    const { seeds } = session.getPlayer();
    // Timers stand still while a device sleeps.
    if (seeds.msLeft(boardName) <= 0) nextGame.takeSeed();
    if (nextGame.store.getState().problem || seeds.runsLow(boardName)) nextGame.fetchSeeds();
    // The user may have changed, or the name on another device.
    else void session.refresh();
  }

  const undos = [
    addon.onEvent((event, _, { driver }) => {
      if (event.type === 'start' && driver === 'player') handleStart();
    }),
    addon.onGameEnd(handleEnd),
    listen(view, { online: catchUp, visibilitychange: catchUp }),
    results.close,
    nextGame.close,
  ];

  return { boardName, session, nextGame, results, close: () => undos.forEach((undo) => undo()) };
}
