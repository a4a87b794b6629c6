'use client';

import { Records, Saves, SettingsPanel, Sound, Tetris } from 'kostky';
import 'kostky/styles.css';
import Link from 'next/link';
import { useState, type ReactElement } from 'react';

function Fragile(): ReactElement {
  const [isBroken, setBroken] = useState(false);
  if (isBroken) throw new Error('The add-on broke.');
  return <button onClick={() => setBroken(true)}>Break</button>;
}

export default function Page(): ReactElement {
  const [error, setError] = useState('');
  return (
    <main>
      <Link href="/about">About</Link>
      <Tetris keyScope="document" onError={(error) => setError(`${error}`)}>
        <Saves storageKey="next" />
        <Records />
        <Sound />
        <SettingsPanel />
        <Fragile />
      </Tetris>
      <p id="error">{error}</p>
    </main>
  );
}
