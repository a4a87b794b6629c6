import type { Board } from '../config.ts';
import { stateOf } from '../leaderboard/board-state.ts';
import { describeEntry, readRanking } from '../leaderboard/listing.ts';
import type { Services } from '../services.ts';
import { topEntries } from '../storage/rankings.ts';
import type { BoardSummary } from './views/start.ts';

const LEADERS = 3;
const STATES = ['open', 'notOpen', 'closed'] as const;

/** Open boards come first, and among them the owner's latest, which people have most likely come for. */
export async function summarizeBoards(
  { boards, database, live }: Services,
  now: number,
): Promise<BoardSummary[]> {
  const all = await boards.list();
  const madeByOwner = all.filter(({ name }) => !boards.isInConfig(name)).reverse();
  const featured = madeByOwner.find((board) => stateOf(board, now) === 'open');
  // An owner who approves names wants no others on the start page, whichever board they come from.
  const approveNames = all.some((board) => board.approveNames);

  async function summarize(board: Board): Promise<BoardSummary> {
    const ranking = readRanking(board, {}, now);
    const top = await live(`top ${LEADERS} ${ranking}`, () => topEntries(database.db, ranking, LEADERS));
    const leaders = top.map((entry, index) =>
      describeEntry({ ...board, approveNames }, entry, { rank: index + 1 }),
    );
    return { board, state: stateOf(board, now), isFeatured: board === featured, leaders };
  }

  const summaries = await Promise.all([...new Set([...madeByOwner, ...all])].map(summarize));
  return summaries.sort((one, other) => STATES.indexOf(one.state) - STATES.indexOf(other.state));
}
