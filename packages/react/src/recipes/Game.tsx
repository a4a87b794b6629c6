import { Tetris } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

export default function Game(): ReactElement {
  return <Tetris layout="compact" locale="en" />;
}
