'use client';

import { Tetris } from 'kostky';
import 'kostky/styles.css';
import { useEffect, useState, type ReactElement } from 'react';

async function call<Answer>(query: string, init: RequestInit): Promise<Answer> {
  const response = await fetch(`/api/leaderboard${query}`, init);
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export default function RankedGame(): ReactElement {
  const [round, setRound] = useState(0);
  const [seed, setSeed] = useState<string>();
  const [notice, setNotice] = useState('');

  useEffect(() => {
    call<{ seed: string }>('', { method: 'POST' }).then(
      (answer) => setSeed(answer.seed),
      () => setNotice('The server gave no seed. Reload the page.'),
    );
  }, [round]);

  function submit(replay: string | null): void {
    // The new seed applies to the next game.
    setRound(round + 1);
    call<{ score: number }>(`?seed=${seed}`, { method: 'PUT', body: replay }).then(
      ({ score }) => setNotice(`Verified: ${score} points.`),
      (error: Error) => setNotice(`Not ranked: ${error.message}`),
    );
  }

  return (
    <main>
      {seed && <Tetris locale="en" seed={seed} onGameOver={({ replay }) => submit(replay)} />}
      <output id="notice">{notice}</output>
    </main>
  );
}
