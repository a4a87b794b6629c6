import { Autoplay, GamepadInput, Hint, Narration, SettingsPanel, Sound, Tetris } from 'kostky';
import 'kostky/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

// A game with add-ons, above a tall page. Its props, and `attract`, are given as JSON in `?props=`.
const { attract = false, ...props } = JSON.parse(new URLSearchParams(location.search).get('props') ?? '{}');

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <input aria-label="Hledat" autoFocus />
    <Tetris {...props}>
      <Hint />
      <Autoplay attract={attract} moveMs={40} />
      <Sound />
      <Narration />
      <SettingsPanel />
      <GamepadInput />
    </Tetris>
    <footer style={{ marginTop: 3000 }}>Konec stránky</footer>
  </StrictMode>,
);
