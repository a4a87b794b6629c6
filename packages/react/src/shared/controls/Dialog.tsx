import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages } from '../../core.ts';
import { IconButton } from '../../core/components/Button.tsx';
import { WORDS } from './words.ts';

interface DialogProps {
  title: string;
  /** The player wants it closed: stop rendering it. */
  onClose: () => void;
  /** Room for two columns. */
  wide?: boolean;
  children: ReactNode;
}

/** A modal window that is open for as long as it is rendered. The player's game pauses, and hears no keys. */
export function Dialog({ title, onClose, wide, children }: DialogProps): ReactElement {
  const addon = useTetrisAddon();
  const controls = useTetrisControls();
  const { t } = useTetrisMessages(WORDS);
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();

  useEffect(() => {
    const dialog = element.current!;
    const opener = (dialog.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null;
    controls.pause();
    const resumeKeys = addon.suspendKeys();
    // A simulated DOM, as in a site's unit tests, has no modal dialogs.
    if (dialog.showModal) dialog.showModal();
    else dialog.open = true;

    return () => {
      resumeKeys();
      dialog.close?.();
      // What closed the dialog may have sent focus somewhere on purpose.
      const page = dialog.ownerDocument;
      if (page.activeElement !== page.body) return;
      if (opener?.isConnected && opener !== page.body) opener.focus({ preventScroll: true });
      else controls.focus();
    };
  }, [addon, controls]);

  // Each event stops here, or it would also close a host's dialog around the game.
  return (
    <dialog
      ref={element}
      className="kostky-dialog"
      aria-labelledby={titleId}
      onCancel={(event) => event.stopPropagation()}
      onClose={(event) => {
        event.stopPropagation();
        // StrictMode closes and reopens it, and this event comes late.
        if (!event.currentTarget.open) onClose();
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.stopPropagation();
        if (!event.defaultPrevented && !event.repeat) onClose();
        event.preventDefault();
      }}
      onPointerDown={(event) => (pressedOutside.current = event.target === event.currentTarget)}
      onClick={(event) => pressedOutside.current && event.target === event.currentTarget && onClose()}
    >
      <div className={wide ? 'kostky-window kostky-wide' : 'kostky-window'}>
        <div className="kostky-inline kostky-window-head">
          <div id={titleId} role="heading" aria-level={2} className="kostky-grow">
            {title}
          </div>
          <IconButton icon="M6 6l12 12M18 6L6 18" label={t('dialog.close')} onClick={onClose} />
        </div>
        <div className="kostky-list kostky-window-body">{children}</div>
      </div>
    </dialog>
  );
}
