import { createStore } from 'zustand/vanilla';
import { listen } from '../../../core/dom/listen.ts';
import { BROWSER } from '../../../shared/player/profile.ts';
import { freshId } from '../../../shared/storage/names.ts';
import { lastChanceOf, type StoredGame } from './outbox.ts';
import type { Player } from './player.ts';
import { createSender } from './sender.ts';
import type { Session } from './session.ts';
import { pendingGame, type ResultsState, type ResultsStore } from './state.ts';

/** So many refused games stay in the outbox. Older ones go to the archive. */
const RECENT_REFUSALS = 20;

/** The player's name and finished games, for all boards of a server. It needs no game on the page. */
export interface Results {
  store: ResultsStore;
  /** Stores a game that has just ended, and sends it. */
  add: (player: Player, game: Pick<StoredGame, 'board' | 'replay' | 'deadline'>) => void;
  setName: (name: string) => void;
  /** Notes that the player has seen that these games were refused. */
  markSeen: (ids: (string | undefined)[]) => void;
  loadArchive: () => Promise<void>;
  removeGame: (id: string) => void;
  /** Removes all that the player has sent or has waiting. Says whether the server did its part. */
  removePlayer: () => Promise<boolean>;
  close: () => void;
}

export function openResults(view: Window, session: Session, onUnknownSeed = (): void => {}): Results {
  const { getPlayer } = session;
  const read = (): Pick<ResultsState, 'name' | 'games'> => ({
    name: getPlayer().getName(),
    games: getPlayer().outbox.list(),
  });
  const store = createStore<ResultsState>(() => ({
    ...read(),
    refusedName: undefined,
    archivedGames: [],
    sentGames: [],
    lastGame: undefined,
    revision: 0,
  }));
  const update = (): void => store.setState(read());
  const sender = createSender(session, store, { onChange: update, onUnknownSeed });
  let stopWatching = (): void => {};

  function updateAndSend(): void {
    update();
    sender.run();
  }

  async function archiveOldGames({ outbox, archive }: Player): Promise<void> {
    const refused = outbox.list().filter(({ refusal }) => refusal);
    const old = refused.slice(0, -RECENT_REFUSALS).filter((game) => session.now() >= lastChanceOf(game));
    if (!old.length || !(await archive.add(old))) return;
    for (const { id } of old) outbox.remove(id);
    update();
  }

  async function loadArchive(): Promise<void> {
    const player = getPlayer();
    const archivedGames = await player.archive.list();
    if (player === getPlayer()) store.setState({ archivedGames });
  }

  function setName(name: string): void {
    store.setState({ refusedName: undefined });
    // The rankings show the new name once the server has it.
    void session.rename(name).then(() => store.setState(({ revision }) => ({ revision: revision + 1 })));
    updateAndSend();
  }

  function followPlayer(): void {
    stopWatching();
    stopWatching = getPlayer().outbox.watch(update);
    store.setState(({ revision }) => ({
      refusedName: undefined,
      archivedGames: [],
      sentGames: [],
      revision: revision + 1,
    }));
    updateAndSend();
    void archiveOldGames(getPlayer());
  }

  function sendIfShown(): void {
    if (!view.document.hidden) updateAndSend();
  }

  const undos = [
    session.store.subscribe(({ player, name }, before) => {
      if (player !== before.player) followPlayer();
      else if (name !== before.name) updateAndSend();
    }),
    listen(view, { online: sendIfShown, visibilitychange: sendIfShown }),
    sender.stop,
  ];
  followPlayer();

  return {
    store,
    add({ outbox, account }, ended) {
      const game: StoredGame = { version: 1, id: freshId(), endedAt: session.now(), ...ended };
      outbox.put(game);
      store.setState({ lastGame: { status: 'sending', game, account } });
      updateAndSend();
    },
    loadArchive,
    setName(name) {
      if (getPlayer().account === BROWSER) setName(name);
      // The name is of whoever is signed in now.
      else void session.refresh().then(() => setName(name));
    },
    markSeen(ids) {
      const { outbox } = getPlayer();
      for (const game of outbox.list())
        if (game.refusal && !game.isSeen && ids.includes(game.id)) outbox.put({ ...game, isSeen: true });
      update();
    },
    removeGame(id) {
      getPlayer().outbox.remove(id);
      void getPlayer().archive.remove(id);
      store.setState(({ archivedGames }) => ({
        archivedGames: archivedGames.filter((game) => game.id !== id),
      }));
      if (pendingGame(store.getState().lastGame)?.id === id) store.setState({ lastGame: undefined });
      update();
    },
    async removePlayer() {
      const player = getPlayer();
      const { api, outbox, archive } = player;
      if (!(await api.removePlayer()).ok) {
        // Another user may have signed in.
        void session.refresh();
        return false;
      }
      for (const { id } of outbox.list()) outbox.remove(id);
      player.setName(undefined);
      session.reload();
      await archive.clear();
      store.setState(({ revision }) => ({
        lastGame: undefined,
        archivedGames: [],
        sentGames: [],
        revision: revision + 1,
      }));
      update();
      return true;
    },
    close: () => [...undos, stopWatching].forEach((undo) => undo()),
  };
}
