import { Tetris, type TetrisControls } from 'kostky';
import 'kostky/styles.css';
import { useRef, type ReactElement } from 'react';

export function ModalGame(): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const game = useRef<TetrisControls>(null);

  function open(): void {
    dialog.current?.showModal();
    game.current?.focus();
  }

  return (
    <>
      <button onClick={open}>Play a game</button>
      <dialog
        ref={dialog}
        aria-label="A game"
        style={{ padding: 0, border: 0, background: 'none' }}
      >
        <Tetris
          ref={game}
          layout="compact"
          locale="en"
          captureEscape
          header={
            <button
              className="kostky-button"
              onClick={() => dialog.current?.close()}
            >
              Close
            </button>
          }
        />
      </dialog>
    </>
  );
}
