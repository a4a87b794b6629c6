import { Tetris } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';
import './paper.css';

export function PaperGame(): ReactElement {
  return (
    <Tetris
      className="paper"
      theme="light"
      layout="compact"
      locale="en"
    />
  );
}
