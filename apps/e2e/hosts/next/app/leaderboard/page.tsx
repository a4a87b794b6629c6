import { Tetris } from 'kostky';
import { Leaderboard } from 'kostky/leaderboard';
import 'kostky/styles.css';
import 'kostky/leaderboard.css';
import type { ReactElement } from 'react';

export default function RankedGame(): ReactElement {
  return (
    <Tetris locale="en">
      <Leaderboard server="/" board="classic" />
    </Tetris>
  );
}
