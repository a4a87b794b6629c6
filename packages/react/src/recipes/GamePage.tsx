// A server component, with no 'use client'
import { Tetris } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

export default function GamePage(): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale="en"
      header={<h2>Take a break</h2>}
      messages={{ readyTitle: 'One game?' }}
    />
  );
}
