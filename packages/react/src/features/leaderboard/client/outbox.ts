import * as v from 'valibot';
import { openStoredValues, type StoredValues } from '../../../shared/player/stored-values.ts';

/** No seed lasts longer. */
const SEED_LIFETIME_MS = 7 * 86_400_000;

/** A finished game that is not on the leaderboard. Its times are the server's. */
export interface StoredGame {
  version: 1;
  id: string;
  board: string;
  replay: string;
  endedAt: number;
  /** The server takes it until then. */
  deadline?: number | undefined;
  /** Why it was not ranked. A game without this waits to be sent. */
  refusal?: string | undefined;
  /** The player has seen the refusal. */
  isSeen?: boolean | undefined;
}

/** A game stays until it is ranked, archived or deleted by the player. Each is stored apart, so tabs need no lock. */
export interface Outbox extends Pick<StoredValues<StoredGame>, 'get' | 'remove' | 'isStored' | 'watch'> {
  put: (game: StoredGame) => void;
  /** The earliest first. */
  list: () => StoredGame[];
}

/** After this time a game cannot count, whatever the server's config. */
export const lastChanceOf = ({ endedAt }: StoredGame): number => endedAt + SEED_LIFETIME_MS;

export const storedGameSchema = (): v.GenericSchema<StoredGame> =>
  v.object({
    version: v.literal(1),
    id: v.string(),
    board: v.string(),
    replay: v.string(),
    endedAt: v.number(),
    deadline: v.optional(v.number()),
    refusal: v.optional(v.string()),
    isSeen: v.optional(v.boolean()),
  });

export function openOutbox(view: Window, scope: string): Outbox {
  const { all, set, ...stored } = openStoredValues(view, scope, 'games', storedGameSchema());

  return {
    ...stored,
    put: (game) => set(game.id, game),
    list: () =>
      all()
        .map(([, game]) => game)
        .sort((a, b) => a.endedAt - b.endedAt),
  };
}
