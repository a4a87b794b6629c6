import { Hint, Records, Saves, Sound } from 'kostky';
import 'kostky/styles.css';
import { Versus } from 'kostky/versus';
import 'kostky/versus.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

// The held I clears four rows. The weakest bot never holds, and has no room for them.
const setup = { board: 'GGGGGGGGG.\n'.repeat(18), queue: 'OOOO', hold: 'I' } as const;

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Versus setup={setup} seed={1} firstTo={1} countdownMs={300} locale="en">
      <Sound />
      <Hint />
      <Saves storageKey="versus" />
      <Records />
    </Versus>
  </StrictMode>,
);
