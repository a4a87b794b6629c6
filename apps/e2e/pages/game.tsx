import { Tetris } from 'kostky';
import 'kostky/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

// One game, with the props given as JSON in `?props=`. Its results gather in `window.results`.
const props = JSON.parse(new URLSearchParams(location.search).get('props') ?? '{}');
const results: unknown[] = [];
Object.assign(window, { results });

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Tetris {...props} onGameOver={(result) => results.push(result)} />
  </StrictMode>,
);
