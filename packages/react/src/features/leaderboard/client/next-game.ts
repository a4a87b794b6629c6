import { createStore, type StoreApi } from 'zustand/vanilla';
import type { TetrisAddon } from '../../../core.ts';
import { createGame, type GameOptions } from '../../../engine.ts';
import type { Board } from './api.ts';
import { createRetrier } from '../../../shared/player/retry.ts';
import type { Session } from './session.ts';

/** A timer of over 24 days would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Outranks the game's props with the engine's defaults, wherever a board says nothing. */
const UNSET: Record<keyof GameOptions, undefined> = {
  rules: undefined,
  mode: undefined,
  seed: undefined,
  startLevel: undefined,
  gravity: undefined,
  setup: undefined,
  goal: undefined,
  versus: undefined,
};

function isPlayable({ options }: Board): boolean {
  try {
    return !!createGame(options);
  } catch {
    return false;
  }
}

interface NextGameState {
  board: Board | undefined;
  seed: string | undefined;
  /** Why the server gave no seeds: `connecting`, `down`, or a reason of its own. */
  problem: string | undefined;
}

/** Gives the next game the board's options and a seed, so that a start waits for nothing. */
export interface NextGame {
  store: StoreApi<NextGameState>;
  /** Takes one of the stored seeds. */
  takeSeed: () => void;
  /** Asks for new seeds, again and again until they come. */
  fetchSeeds: () => void;
  close: () => void;
}

export function openNextGame(addon: TetrisAddon, session: Session, boardName: string): NextGame {
  const store = createStore<NextGameState>(() => ({
    board: undefined,
    seed: undefined,
    problem: 'connecting',
  }));
  let isClosed = false;
  let expiry: ReturnType<typeof setTimeout> | undefined;

  function takeSeed(): void {
    if (isClosed) return;
    const { seeds } = session.getPlayer();
    const before = store.getState();
    const stored = seeds.board(boardName);
    const board = stored && isPlayable(stored) ? stored : before.board;
    const seed = stored === board ? seeds.take(boardName) : undefined;
    store.setState({ board, seed });
    // Without a seed each call would draw other pieces under the eyes of a waiting player.
    const hasChanged = seed !== before.seed || JSON.stringify(board) !== JSON.stringify(before.board);
    if (board && hasChanged) addon.setNextOptions({ ...UNSET, ...board.options, seed });
    clearTimeout(expiry);
    if (seed) expiry = setTimeout(renew, Math.min(seeds.msLeft(boardName) + 1, LONGEST_TIMER_MS));
  }

  function renew(): void {
    takeSeed();
    retrier.run();
  }

  /** Gives the problem, if there is one. */
  async function requestSeeds(): Promise<string | undefined> {
    const [hasAnswered, listed] = await Promise.all([session.refresh(), session.getPlayer().api.boards()]);
    if (!hasAnswered || !listed.ok || isClosed) return 'down';
    const board = listed.value.boards.find(({ name }) => name === boardName);
    if (!board) return 'unknownBoard';
    if (!isPlayable(board)) return 'newerBoard';

    const { api, seeds } = session.getPlayer();
    const issued = await api.seeds(boardName);
    if (issued.ok) seeds.refill(board, issued.value.seeds, issued.value.expiresInMs);
    else if ([401, 403].includes(issued.status)) seeds.refill(board, [], 0);
    else return 'down';
    takeSeed();
    return issued.ok ? undefined : issued.reason;
  }

  const retrier = createRetrier(async () => {
    const problem = await requestSeeds();
    if (!isClosed) store.setState({ problem });
    return !problem || problem === 'closed';
  });

  const unsubscribe = session.store.subscribe(({ player }, before) => {
    if (player === before.player) return;
    store.setState({ problem: 'connecting' });
    renew();
  });
  renew();

  return {
    store,
    takeSeed,
    fetchSeeds: retrier.run,
    close() {
      isClosed = true;
      unsubscribe();
      retrier.stop();
      clearTimeout(expiry);
      if (store.getState().board) addon.setNextOptions({});
    },
  };
}
