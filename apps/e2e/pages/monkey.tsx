import {
  Autoplay,
  GamepadInput,
  Hint,
  Narration,
  Records,
  Saves,
  Sound,
  Tetris,
  type GameResult,
  type TetrisProps,
} from 'kostky';
import 'kostky/styles.css';
import { createRef, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

// A game with add-ons, which `window.show` renders with new props or, given a new key, mounts again.
const root = createRoot(document.getElementById('root')!);
const game = createRef<never>();
const results: GameResult[] = [];
const events: string[] = [];

function show(props: TetrisProps, key: number): void {
  flushSync(() =>
    root.render(
      <StrictMode>
        <input aria-label="Name" />
        <Tetris
          key={key}
          {...props}
          ref={game}
          onEvent={({ type }) => events.push(type)}
          onGameOver={(result) => results.push(result)}
        >
          <Hint />
          <Autoplay attract={false} />
          <Sound />
          <Narration />
          <GamepadInput />
          <Saves storageKey="monkey" />
          <Records quiet />
        </Tetris>
      </StrictMode>,
    ),
  );
}

Object.assign(window, { show, game, results, events });
show({}, 0);
