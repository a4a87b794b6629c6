import {
  Board,
  NextPreview,
  Overlay,
  TetrisProvider,
  TetrisRoot,
  TouchPad,
  useTetrisState,
} from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

function Score(): ReactElement {
  const score = useTetrisState((state) => state.score);
  return <h2>{score} points</h2>;
}

export function OwnLayout(): ReactElement {
  return (
    <TetrisProvider locale="en">
      <TetrisRoot
        style={{
          display: 'grid',
          gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 1fr)',
          gap: 12,
          padding: 12,
          maxWidth: 420,
        }}
      >
        <Board>
          <Overlay />
        </Board>
        <div>
          <NextPreview />
          <Score />
        </div>
        <TouchPad style={{ gridColumn: '1 / -1' }} />
      </TetrisRoot>
    </TetrisProvider>
  );
}
