import { Tetris } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

export default function App(): ReactElement {
  return <Tetris locale="en" />;
}
