import { Tetris } from 'kostky';
import 'kostky/styles.css';
import { useState, type ReactElement } from 'react';

export function BestScore(): ReactElement {
  const [best, setBest] = useState(0);
  return (
    <Tetris
      locale="en"
      header={<strong>Best so far: {best}</strong>}
      onGameOver={({ score }) => setBest(Math.max(best, score))}
    />
  );
}
