import { Tetris } from 'kostky';
import type { ReactElement } from 'react';

// Its developer forgot the stylesheet.
export default function Page(): ReactElement {
  return <Tetris />;
}
