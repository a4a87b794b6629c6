import { lazy, Suspense, useState, type ReactElement } from 'react';

const Game = lazy(() => import('./Game'));

export function LazyGame(): ReactElement {
  const [wanted, setWanted] = useState(false);
  if (!wanted) {
    return (
      <button onClick={() => setWanted(true)}>Play a game</button>
    );
  }
  return (
    <Suspense fallback={<p>Loading…</p>}>
      <Game />
    </Suspense>
  );
}
