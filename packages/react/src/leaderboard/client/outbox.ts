import * as v from 'valibot';
import { freshId } from '../../addons/storage/names.ts';
import type { Answer } from './api.ts';
import { openStoredValues } from './stored-values.ts';

/** No seed lasts longer. */
const KEEP_MS = 7 * 86_400_000;

export interface WaitingGame {
  version: 1;
  id: string;
  board: string;
  replay: string;
  endedAt: number;
}

/** Finished games that the server has yet to answer. Each is stored apart, so tabs need no lock. */
export interface Outbox {
  add: (board: string, replay: string) => WaitingGame;
  /** The earliest first. */
  list: () => WaitingGame[];
  remove: (id: string) => void;
}

export function openOutbox(view: Window, server: string): Outbox {
  const text = v.string();
  const schema = v.object({
    version: v.literal(1),
    id: text,
    board: text,
    replay: text,
    endedAt: v.number(),
  });
  const stored = openStoredValues<WaitingGame>(view, server, 'games', schema);
  for (const [id, { endedAt }] of stored.all()) if (Date.now() > endedAt + KEEP_MS) stored.remove(id);

  return {
    add(board, replay) {
      const game: WaitingGame = { version: 1, id: freshId(), board, replay, endedAt: Date.now() };
      stored.set(game.id, game);
      return game;
    },
    list: () =>
      stored
        .all()
        .map(([, game]) => game)
        .sort((a, b) => a.endedAt - b.endedAt),
    remove: stored.remove,
  };
}

/** Whether sending the game again could change nothing. */
export const isFinal = (answer: Answer<unknown>): boolean =>
  answer.ok ||
  ['closed', 'unknownBoard'].includes(answer.reason) ||
  ([409, 413, 422].includes(answer.status) && answer.reason !== 'badName');
