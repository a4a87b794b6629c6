import { readMatchId, type StoredMatch } from '@kostky/protocol';
import { useEffect, useState } from 'react';
import * as v from 'valibot';
import { useTetrisAddon } from '../../../core.ts';
import { gameWindow } from '../../../shared/game/page.ts';
import { resolveAddress } from '../../../shared/player/address.ts';
import { createCall } from '../../../shared/player/request.ts';
import { positionInLink } from './link.ts';

type FetchedMatch = Pick<StoredMatch, 'id' | 'standings' | 'duels' | 'replays'>;

/** `position` says whose game in the standings to show first. */
export type ViewedMatch = FetchedMatch & { position: number };

/** `none` says that no match was asked for. */
export type Lookup = ViewedMatch | 'none' | 'loading' | 'unknownMatch' | 'noServer';

function schema(): v.GenericSchema<{ match: FetchedMatch }> {
  const text = v.nullable(v.string());
  const duel = v.object({ players: v.tuple([v.number(), v.number()]), stage: v.number(), record: text });
  return v.object({
    match: v.object({
      id: v.string(),
      standings: v.array(v.object({ place: v.number(), name: v.string() })),
      duels: v.optional(v.array(duel)),
      replays: v.optional(v.array(text)),
    }),
  });
}

/** Fetches the match that `match` names, or else the page's address. */
export function useStoredMatch(
  server: string | undefined,
  match: string | undefined,
): [Lookup, retry: () => void] {
  const addon = useTetrisAddon();
  const [attempt, setAttempt] = useState(0);
  const [found, setFound] = useState<{ asked: string; lookup: Lookup }>();
  const asked = `${server} ${match} ${attempt}`;

  useEffect(() => {
    if (server === undefined) return;
    const view = gameWindow(addon);
    const id = readMatchId(match ?? view.location.search);
    let isWanted = true;

    async function lookUp(): Promise<Lookup> {
      if (!id) return match || /[?&]match=/.test(view.location.search) ? 'unknownMatch' : 'none';
      const answer = await createCall(resolveAddress(server!, view))(schema(), 'GET', `matches/${id}`);
      if (!answer.ok) return answer.reason === 'unknownMatch' ? 'unknownMatch' : 'noServer';
      const { search } = view.location;
      const position = positionInLink(search.includes(id) ? search : (match ?? ''));
      return { ...answer.value.match, position: position in answer.value.match.standings ? position : 0 };
    }
    void lookUp().then((lookup) => isWanted && setFound({ asked, lookup }));
    return () => void (isWanted = false);
  }, [addon, asked, match, server]);

  const lookup = server === undefined ? 'none' : found?.asked === asked ? found.lookup : 'loading';
  return [lookup, () => setAttempt(attempt + 1)];
}
