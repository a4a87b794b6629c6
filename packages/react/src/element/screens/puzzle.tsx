import { Puzzle } from '../../features/training/puzzle/Puzzle.tsx';
import { readPuzzle } from '../../features/training/trainer/position.ts';
import styles from '../../training.css?inline';
import fill from './fill.css?inline';
import { PauseWhenMoved, viewOf } from './screen.tsx';

export const View = viewOf({
  styles: [styles, fill],
  check: ({ puzzle }) => puzzle === undefined || readPuzzle(puzzle),
  Content: ({ props, addons, fire, remote }) => (
    <Puzzle
      {...props}
      onSolved={(result) => fire('kostky-solved', result)}
      onPuzzleChange={(id) => fire('kostky-puzzlechange', id)}
    >
      <PauseWhenMoved remote={remote} />
      {addons}
    </Puzzle>
  ),
});
