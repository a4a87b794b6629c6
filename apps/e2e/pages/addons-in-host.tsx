import {
  Autoplay,
  GamepadInput,
  Hint,
  Narration,
  Records,
  Saves,
  SettingsPanel,
  Sound,
  Tetris,
} from 'kostky';
import 'kostky/styles.css';
import { Activity, StrictMode, useState, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

// Every add-on, in a host's form and in an Activity. The title says what the form has heard.
function Host(): ReactElement {
  const [shown, setShown] = useState(true);
  function listen(form: HTMLFormElement | null): void {
    if (form) form.oninput = form.onchange = ({ type }) => (document.title = type);
  }

  return (
    <form ref={listen} onChange={() => (document.title = 'onChange')}>
      <button type="button" onClick={() => setShown(!shown)}>
        Přepnout
      </button>
      <Activity mode={shown ? 'visible' : 'hidden'}>
        <Tetris rules="modern">
          <Records />
          <Saves storageKey="test" />
          <Hint />
          <Autoplay attract={false} />
          <Sound />
          <Narration />
          <SettingsPanel />
          <GamepadInput />
        </Tetris>
      </Activity>
    </form>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Host />
  </StrictMode>,
);
