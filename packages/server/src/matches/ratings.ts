import { randomBytes } from 'node:crypto';
import { ordinal, rate, rating, type Rating } from 'openskill';
import type { Sql } from '../storage/tables.ts';

/** What a new player's rating is shown as, and what one unit of skill adds. */
const FIRST_RATING = 1000;
const RATING_UNIT = 25;

export async function skillOf(db: Sql, player: string): Promise<Rating & { matches: number; wins: number }> {
  const stored = await db
    .selectFrom('kostky_ratings')
    .select(['mu', 'sigma', 'matches', 'wins'])
    .where('player', '=', player)
    .executeTakeFirst();
  return stored ?? { ...rating(), matches: 0, wins: 0 };
}

export async function rateDuel(db: Sql, standings: { player: string; place: number }[]): Promise<void> {
  const before = [];
  for (const { player } of standings) before.push(await skillOf(db, player));
  const rank = standings.map(({ place }) => place);
  const after = rate(
    before.map(({ mu, sigma }) => [{ mu, sigma }]),
    { rank },
  );

  for (const [index, { player, place }] of standings.entries()) {
    const { mu, sigma } = after[index]![0]!;
    const { matches, wins } = before[index]!;
    const cost = -Math.round(FIRST_RATING + RATING_UNIT * ordinal({ mu, sigma }));
    const figures = { mu, sigma, cost, matches: matches + 1, wins: wins + Number(place < Math.max(...rank)) };
    await db
      .insertInto('kostky_ratings')
      .values({ player, id: randomBytes(10).toString('hex'), ...figures })
      .onConflict((conflict) => conflict.column('player').doUpdateSet(figures))
      .execute();
  }
}
