import { createStore } from 'zustand/vanilla';
import { listen } from '../../addons/listen.ts';
import { windowOf } from '../../addons/page.ts';
import type { GameResult, TetrisAddon } from '../../core.ts';
import { parseReplay, type Outcome } from '../../engine.ts';
import { createApi, type Api, type Board } from './api.ts';
import { openOutbox } from './outbox.ts';
import { openPlayer } from './player.ts';
import { openSeeds } from './seeds.ts';
import { createSender } from './sender.ts';
import type { ClientState, ClientStore, Fate } from './state.ts';
import { createSupply } from './supply.ts';

/** One game's tie to one board. */
export interface Client {
  store: ClientStore;
  api: Api;
  boardName: string;
  boardOf: (seed: unknown) => Board | undefined;
  setName: (name: string) => void;
  /** Removes all that the player has sent or has waiting. Says whether the server did its part. */
  removePlayer: () => Promise<boolean>;
  close: () => void;
}

/** `server` is a whole address that ends in a slash. */
export function openClient(addon: TetrisAddon, server: string, boardName: string): Client {
  const view = windowOf(addon);
  const player = openPlayer(view, server);
  const seeds = openSeeds(view, server);
  const outbox = openOutbox(view, server);
  const api = createApi(server, () => player.get().secret);
  const store = createStore<ClientState>(() => ({
    board: undefined,
    trouble: 'connecting',
    nextSeed: undefined,
    name: undefined,
    refusedName: undefined,
    fate: undefined,
    changes: 0,
  }));
  const supply = createSupply(addon, store, api, seeds, boardName);
  const sender = createSender(store, api, outbox, player);

  function fateOf({ replay, assisted, outcome }: GameResult<Outcome | null>): Fate {
    if (assisted) return { is: 'unranked', reason: 'assisted' };
    const parsed = parseReplay(replay ?? '');
    const seed = parsed.ok ? `${parsed.value.options.seed}` : '';
    const board = seeds.boardOf(seed);
    if (!replay || !board) return { is: 'unranked', reason: 'noSeed' };
    if (board.rankedBy === 'time' && outcome !== 'goal') return { is: 'unranked', reason: 'shortOfGoal' };

    seeds.spend(board.name, seed);
    if (seed === store.getState().nextSeed) supply.deal();
    return { is: 'sending', game: outbox.add(board.name, replay) };
  }

  function catchUp(): void {
    if (view.document.hidden) return;
    // Timers stand still while a device sleeps.
    if (seeds.msLeft(boardName) <= 0) supply.deal();
    if (store.getState().trouble || seeds.runsLow(boardName)) supply.run();
    sender.run();
  }

  const undos = [
    addon.onEvent((event, _, { driver }) => {
      if (event.type !== 'start' || driver !== 'player') return;
      store.setState({ fate: undefined });
      supply.deal();
      if (!store.getState().trouble && seeds.runsLow(boardName)) supply.run();
    }),
    addon.onGameEnd((result) => {
      if (!result.outcome) return;
      store.setState({ fate: fateOf(result) });
      sender.run();
    }),
    listen(view, ['online', 'visibilitychange'], catchUp),
    sender.stop,
    supply.stop,
  ];
  supply.deal();
  supply.run();
  sender.run();

  return {
    store,
    api,
    boardName,
    boardOf: seeds.boardOf,
    setName(name) {
      player.setName(name);
      store.setState({ name, refusedName: undefined });
      sender.run();
    },
    async removePlayer() {
      if (!(await api.removePlayer()).ok) return false;
      for (const { id } of outbox.list()) outbox.remove(id);
      player.setName(undefined);
      store.setState(({ changes }) => ({ name: undefined, fate: undefined, changes: changes + 1 }));
      return true;
    },
    close: () => undos.forEach((undo) => undo()),
  };
}
