// A server component, with no 'use client'
import { Tetris } from 'kostky';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

export default function NotFound(): ReactElement {
  return (
    <Tetris
      layout="compact"
      locale="en"
      header={<h2>404: no such page</h2>}
      messages={{ readyTitle: 'Lost?' }}
    />
  );
}
