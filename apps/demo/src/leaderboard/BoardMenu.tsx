import { useWaitingResults } from 'kostky/leaderboard';
import { useEffect, useState, type ReactElement } from 'react';
import { Card, Cards, Menu } from '../site/Cards.tsx';
import { useSite } from '../site/Site.tsx';
import { BOARD_NAMES, BOARDS, SERVER, type BoardName } from './boards.ts';

/** The name of each board's best player; `null` for a board that has none. */
type Leaders = Partial<Record<BoardName, string | null>>;

async function fetchLeaders(): Promise<Leaders> {
  const leaders: Leaders = {};
  // One by one, so that a host without the server is asked once.
  for (const board of BOARD_NAMES) {
    const address = `${SERVER.replace(/\/?$/, '/')}api/boards/${board}/entries?limit=1`;
    const { entries } = await (await fetch(address, { signal: AbortSignal.timeout(10_000) })).json();
    leaders[board] = entries[0]?.name ?? null;
  }
  return leaders;
}

export function BoardMenu({ onChoose }: { onChoose: (board: BoardName) => void }): ReactElement {
  const { words } = useSite();
  const [leaders, setLeaders] = useState<Leaders | 'noServer'>({});
  const results = useWaitingResults(SERVER);
  const sentCount = results.filter(({ status }) => status === 'sent').length;
  // A result that gets through shows that the server is back.
  useEffect(() => void fetchLeaders().then(setLeaders, () => setLeaders('noServer')), [sentCount]);

  function noteFor(board: BoardName): string {
    const result = results.find((other) => other.board === board);
    if (result) return words.results[result.status];
    const leader = leaders === 'noServer' ? undefined : leaders[board];
    // The space keeps the line's room, so that the cards do not move when the answer comes.
    return leader ? `1. ${leader}` : leader === null ? words.nobody : '\u00a0';
  }

  return (
    <Menu title={words.leaderboard} lead={leaders === 'noServer' ? words.noServer : words.leaderboardLead}>
      <Cards>
        {BOARD_NAMES.map((board) => (
          <Card
            key={board}
            {...words.boards[board]}
            picture={BOARDS[board].picture}
            note={noteFor(board)}
            onChoose={() => onChoose(board)}
          />
        ))}
      </Cards>
    </Menu>
  );
}
