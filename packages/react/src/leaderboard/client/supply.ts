import type { TetrisAddon } from '../../core.ts';
import { createGame, type GameOptions } from '../../engine.ts';
import type { Api, Board } from './api.ts';
import { createRetrier, type Retrier } from './retry.ts';
import type { Seeds } from './seeds.ts';
import type { ClientStore } from './state.ts';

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

export interface Supply extends Retrier {
  /** Gives the next game a seed from those at hand. */
  deal: () => void;
}

/** Keeps the next game supplied with the board's options and a seed, so that a start waits for nothing. */
export function createSupply(
  addon: TetrisAddon,
  store: ClientStore,
  api: Api,
  seeds: Seeds,
  name: string,
): Supply {
  let isStopped = false;
  let expiry: ReturnType<typeof setTimeout> | undefined;

  function deal(): void {
    const stored = seeds.board(name);
    const board = stored && isPlayable(stored) ? stored : undefined;
    const nextSeed = board && seeds.take(name);
    // Without a seed each call would draw other pieces under the eyes of a waiting player.
    const isNews =
      nextSeed !== store.getState().nextSeed ||
      JSON.stringify(board) !== JSON.stringify(store.getState().board);
    store.setState({ board, nextSeed });
    if (board && isNews) addon.setNextOptions({ ...UNSET, ...board.options, seed: nextSeed });
    clearTimeout(expiry);
    if (nextSeed) expiry = setTimeout(() => (deal(), retrier.run()), seeds.msLeft(name) + 1);
  }

  /** Gives the trouble, if there is one. */
  async function fetchSeeds(): Promise<string | undefined> {
    const [listed, issued] = await Promise.all([api.boards(), api.seeds(name)]);
    if (!listed.ok || isStopped) return 'down';
    const board = listed.value.boards.find((other) => other.name === name);
    if (!board) return 'unknownBoard';
    if (!isPlayable(board)) return 'newerBoard';
    const isRefused = !issued.ok && [401, 403].includes(issued.status);
    if (issued.ok) seeds.refill(board, issued.value.seeds, issued.value.expiresInMs);
    else if (isRefused) seeds.refill(board, [], 0);
    else return 'down';
    deal();
    return issued.ok ? undefined : issued.reason;
  }

  const retrier = createRetrier(async () => {
    const trouble = await fetchSeeds();
    if (!isStopped) store.setState({ trouble });
    return !trouble || trouble === 'closed';
  });

  return {
    deal,
    run: retrier.run,
    stop() {
      isStopped = true;
      retrier.stop();
      clearTimeout(expiry);

      if (store.getState().board) addon.setNextOptions({});
    },
  };
}
