import { Effects, GamepadInput, Narration, Results, Saves, Sound, Tetris } from 'kostky';
import { Leaderboard } from 'kostky/leaderboard';
import { Review } from 'kostky/training';
import type { ReactElement } from 'react';
import { ARCADE_KEY, COUNTDOWN_MS } from '../site/games.ts';
import { MenuButton } from '../site/MenuButton.tsx';
import { hrefFrom, RACE_PATH } from '../site/routes.ts';
import { Settings } from '../site/Settings.tsx';
import { show } from '../site/show.tsx';
import { useSite } from '../site/Site.tsx';
import { useQueryChoice } from '../site/use-query-choice.ts';
import 'kostky/leaderboard.css';
import 'kostky/training.css';
import { BoardMenu } from './BoardMenu.tsx';
import { BOARD_NAMES, BOARDS, SERVER } from './boards.ts';

function LeaderboardPage(): ReactElement {
  const { look, words } = useSite();
  const { boards, boardMenu } = words;
  const [board, choose] = useQueryChoice('board', BOARD_NAMES);
  if (!board) return <BoardMenu onChoose={choose} />;

  return (
    <div className="stage">
      <h1 className="unseen" tabIndex={-1}>{`${words.leaderboard}: ${boards[board].name}`}</h1>
      <Tetris
        key={board}
        {...BOARDS[board].options}
        layout="arena"
        countdownMs={COUNTDOWN_MS}
        keyScope="document"
        {...look}
      >
        <MenuButton label={boardMenu} onClick={() => choose(null)} />
        <Leaderboard server={SERVER} board={board} raceUrl={hrefFrom('leaderboard', RACE_PATH)} />
        <Settings />
        <Sound />
        <Effects />
        <Narration />
        <Saves storageKey={`kostky-demo-board-${board}`} preferencesKey={ARCADE_KEY} />
        <GamepadInput />
        <Review storageKey={ARCADE_KEY} />
        <Results />
      </Tetris>
    </div>
  );
}

show('leaderboard', <LeaderboardPage />);
