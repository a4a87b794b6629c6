import type { Api } from './api.ts';
import { isFinal, type Outbox, type WaitingGame } from './outbox.ts';
import type { PlayerData } from './player.ts';
import { createRetrier, type Retrier } from './retry.ts';
import type { ClientStore, Fate } from './state.ts';

/** Sends the games of the outbox, once the player has a name. Sending one twice does no harm. */
export function createSender(store: ClientStore, api: Api, outbox: Outbox, player: PlayerData): Retrier {
  function awaited(): WaitingGame | undefined {
    const { fate } = store.getState();
    return fate && 'game' in fate ? fate.game : undefined;
  }

  function settle(game: WaitingGame, fate: Fate): void {
    outbox.remove(game.id);
    store.setState((state) => ({ changes: state.changes + 1, ...(awaited()?.id === game.id && { fate }) }));
  }

  return createRetrier(async () => {
    const { name } = player.get();
    store.setState({ name });
    if (!name) return true;
    // Another tab may have sent this tab's game, whose rank is still wanted here.
    const games = new Map([...outbox.list(), awaited()].flatMap((game) => (game ? [[game.id, game]] : [])));

    for (const game of games.values()) {
      const answer = await api.send(game.board, name, game.replay);
      if (answer.ok) {
        settle(game, { is: 'ranked', entry: answer.value.entry });
      } else if (isFinal(answer)) {
        settle(game, { is: 'unranked', reason: answer.reason });
      } else if (answer.reason === 'badName') {
        player.setName(undefined);
        store.setState({ name: undefined, refusedName: name });
        return true;
      } else {
        const kept = awaited();
        if (kept) store.setState({ fate: { is: 'kept', game: kept } });
        return false;
      }
    }
    return true;
  });
}
