import { useTetrisAddon, useTetrisControls } from 'kostky';
import { useEffect, useId, useRef, useState, type ReactElement } from 'react';
import { MenuButton } from '../site/MenuButton.tsx';
import { useSite } from '../site/Site.tsx';

const LIVE_PHASES = ['playing', 'paused', 'roundOver'];

function Question({ onStay, onLeave }: { onStay: () => void; onLeave: () => void }): ReactElement {
  const { title, text, stay, leave } = useSite().words.leaveMatch;
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    controls.pause();
    dialog.current!.showModal();
    return addon.suspendKeys();
  }, [addon, controls]);

  return (
    <dialog ref={dialog} className="question" aria-labelledby={titleId} onClose={onStay}>
      <h2 id={titleId}>{title}</h2>
      <p>{text}</p>
      <button type="button" className="kostky-button kostky-primary" onClick={() => dialog.current!.close()}>
        {stay}
      </button>
      <button type="button" className="kostky-button" onClick={onLeave}>
        {leave}
      </button>
    </dialog>
  );
}

/** Leads back to the opponents. During a match it asks first. */
export function LeaveButton({ onLeave }: { onLeave: () => void }): ReactElement {
  const { opponentMenu } = useSite().words;
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const [asks, setAsks] = useState(false);
  const isLive = (): boolean => LIVE_PHASES.includes(addon.getRoot()!.dataset.phase!);

  function stay(): void {
    setAsks(false);
    controls.focus();
  }

  return (
    <>
      <MenuButton label={opponentMenu} onClick={() => (isLive() ? setAsks(true) : onLeave())} />
      {asks && <Question onStay={stay} onLeave={onLeave} />}
    </>
  );
}
