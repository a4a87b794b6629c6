import { Records, Saves, SettingsPanel, Tetris } from 'kostky';
import 'kostky/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

// A game that saves and keeps records, with the props given as JSON in `?props=`.
const { quiet, viewerUrl, ...props } = JSON.parse(new URLSearchParams(location.search).get('props') ?? '{}');

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Tetris {...props}>
      <Records quiet={quiet} viewerUrl={viewerUrl} />
      <Saves storageKey="test" />
      <SettingsPanel />
    </Tetris>
  </StrictMode>,
);
