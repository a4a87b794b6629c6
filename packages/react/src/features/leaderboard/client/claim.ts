import type { StoredGame } from './outbox.ts';
import type { Player } from './player.ts';
import { seedOf } from './seeds.ts';

/**
 * Moves to a signed-in user their part of what the browser stored under no account. A seed is bound to its
 * player, so the server can tell whose it is. Says whether the server answered.
 */
export async function claimBrowserData(browser: Player, user: Player): Promise<boolean> {
  const samples = browser.seeds.samples();
  const games = browser.outbox.list();
  const asked = [...samples, ...games.map(({ board, replay }) => ({ board, seed: seedOf(replay) }))];
  const answers = await Promise.all(asked.map(({ board, seed }) => user.api.ownsSeed(board, seed)));
  if (answers.some((answer) => !answer.ok && answer.reason !== 'unknownBoard')) return false;

  const isOwn = answers.map((answer) => answer.ok && answer.value.own);
  const playedLast = isOwn.slice(0, samples.length).includes(true);
  // With only daily seeds there is no proof. A user without a name sees such games before they are sent.
  const getsDailyGames = playedLast || (!samples.length && !user.getName());
  const isDaily = ({ board }: StoredGame): boolean => !!browser.seeds.board(board)?.daily;

  for (const [index, game] of games.entries()) {
    if (!(isDaily(game) ? getsDailyGames : isOwn[samples.length + index])) continue;
    user.outbox.put(game);
    if (user.outbox.isStored(game.id)) browser.outbox.remove(game.id);
  }
  if (playedLast) {
    user.setName(user.getName() ?? browser.getName());
    user.seeds.takeOver(browser.seeds);
  }
  return true;
}
