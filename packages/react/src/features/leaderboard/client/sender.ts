import { GUEST } from '../../../shared/player/profile.ts';
import { createRetrier, type Retrier } from '../../../shared/player/retry.ts';
import { lastChanceOf, type StoredGame } from './outbox.ts';
import type { Player } from './player.ts';
import type { Session } from './session.ts';
import { pendingGame, type LastGame, type ResultsStore } from './state.ts';

interface Failure {
  status: number;
  reason: string;
}

/** These can pass once the server has the right config, data folder or clock again. */
const TEMPORARY = ['unknownSeed', 'otherOptions', 'tooEarly', 'otherAccount'];
/** The owner can move a board's closing, or lift a ban. `late` is the page's own verdict, which the server may not share. */
const REVERSIBLE = ['closed', 'banned', 'late'];

const isRefusal = ({ status, reason }: Failure): boolean =>
  REVERSIBLE.includes(reason) || ([409, 413, 422].includes(status) && !TEMPORARY.includes(reason));

/** Any other game would fail too. */
const isOutage = ({ status, reason }: Failure): boolean =>
  [0, 401, 429].includes(status) || status >= 500 || reason === 'otherAccount';

interface SenderEvents {
  /** The outbox or the name may have changed. */
  onChange: () => void;
  onUnknownSeed: () => void;
}

/** Sends the games of the outbox, once the player has a name. Sending one twice does no harm. */
export function createSender(session: Session, store: ResultsStore, events: SenderEvents): Retrier {
  /** The ids of games that this page could not send, the one that was tried longest ago first. */
  const failed = new Set<string>();
  /** The ids of refused games that this page has sent. */
  const refused = new Set<string>();
  const isLastGame = ({ id }: StoredGame): boolean => pendingGame(store.getState().lastGame)?.id === id;

  function report(game: StoredGame, lastGame: LastGame): void {
    if (isLastGame(game)) store.setState({ lastGame });
    events.onChange();
  }

  function refuse({ outbox }: Player, game: StoredGame, reason: string): void {
    // The player may have deleted it meanwhile.
    const stored = outbox.get(game.id);
    if (stored) outbox.put({ ...stored, refusal: reason });
    report(game, { status: 'unranked', reason, id: game.id });
  }

  /** Games that have failed come last, so that they hold up no other. */
  function listWaiting({ outbox, account }: Player): StoredGame[] {
    const games = outbox.list().filter(({ refusal }) => !refusal);
    const { lastGame } = store.getState();
    // Another tab may have sent this tab's game, whose rank is still wanted here.
    if (lastGame && 'game' in lastGame && lastGame.account === account && !games.some(isLastGame))
      games.push(lastGame.game);
    const order = [...failed];
    return games.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  }

  /** Gives the failure, if the game neither was ranked nor refused. */
  async function send(player: Player, game: StoredGame, name: string): Promise<Failure | undefined> {
    const answer = await player.api.send(game.board, name, game.replay);
    if (answer.ok) {
      player.outbox.remove(game.id);
      // The site or its owner may have given another name. A repeated game has the name that it was first sent with.
      if (answer.value.entry.name !== name) void session.refresh();
      else if (player.getName() === name) player.adoptName(name);
      store.setState(({ revision, sentGames }) => ({
        revision: revision + 1,
        sentGames: isLastGame(game) ? sentGames : [...sentGames, game],
      }));
      report(game, { status: 'ranked', entry: answer.value.entry });
    } else if (answer.reason === 'badName') {
      player.setName(undefined);
      session.reload();
      store.setState({ refusedName: name });
      events.onChange();
    } else if (isRefusal(answer)) {
      refused.add(game.id);
      refuse(player, game, answer.reason);
    } else {
      return answer;
    }
  }

  async function sendWaiting(player: Player): Promise<void> {
    for (const game of listWaiting(player)) {
      const name = player.getName();
      if (!name) return;
      const failure = await send(player, game, name);
      if (!failure) continue;

      const hasFailedBefore = failed.delete(game.id);
      failed.add(game.id);
      const shown = isOutage(failure) ? listWaiting(player).find(isLastGame) : game;
      if (shown) report(shown, { status: 'waiting', game: shown, account: player.account });
      if (failure.reason === 'unknownSeed' && !hasFailedBefore) events.onUnknownSeed();
      // Repeats count against the server's limit on entries, which new games need.
      if (isOutage(failure) || hasFailedBefore) return;
    }
  }

  async function resendRefused(player: Player): Promise<void> {
    for (const game of player.outbox.list()) {
      const name = player.getName();
      const mayCount = REVERSIBLE.includes(game.refusal ?? '') && session.now() < lastChanceOf(game);
      if (!name || !mayCount || refused.has(game.id)) continue;
      refused.add(game.id);
      const failure = await send(player, game, name);
      if (failure && isOutage(failure)) return void refused.delete(game.id);
    }
  }

  /** Call it just after a refresh: the device's clock alone must not end a game's wait. */
  function giveUpLateGames(player: Player): void {
    for (const game of listWaiting(player)) {
      // The server may have a game whose answer was lost, so it is asked first.
      const wasTried = failed.has(game.id) || !player.getName();
      if (wasTried && session.now() >= (game.deadline ?? lastChanceOf(game))) refuse(player, game, 'late');
    }
  }

  return createRetrier(async (isStopped) => {
    const player = session.getPlayer();
    await sendWaiting(player);
    if (player.account === GUEST || listWaiting(player).length) {
      if (!(await session.refresh()) || isStopped()) return false;
      giveUpLateGames(player);
    }
    await resendRefused(player);
    // A second game on this page shares the outbox, and its changes raise no storage event.
    events.onChange();
    return !player.getName() || !listWaiting(player).length;
  });
}
