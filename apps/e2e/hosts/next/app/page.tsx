import { Tetris } from 'kostky';
import { createGame } from 'kostky/engine';
import 'kostky/styles.css';
import type { ReactElement } from 'react';

// A server component: it renders the game as it is, and calls the engine on the server.
export default function Page(): ReactElement {
  return (
    <main>
      <Tetris />
      <p id="server">{createGame().status}</p>
    </main>
  );
}
