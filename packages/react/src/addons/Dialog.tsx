import { useEffect, useId, useRef, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { useTetrisAddon, useTetrisControls, useTetrisMessages } from '../core.ts';
import { Icon } from './Icon.tsx';

const WORDS = { cs: { 'dialog.close': 'Zavřít' }, en: { 'dialog.close': 'Close' } };

/** The element covers the screen and is its own backdrop, since no inline style reaches `::backdrop`. */
const SCREEN: CSSProperties = {
  position: 'fixed',
  inset: 0,
  display: 'grid',
  gridTemplate: 'minmax(0, 1fr) / minmax(0, 1fr)',
  placeItems: 'center',
  boxSizing: 'border-box',
  width: '100%',
  maxWidth: 'none',
  height: '100%',
  maxHeight: 'none',
  margin: 0,
  padding: 'max(8px, env(safe-area-inset-bottom)) max(8px, env(safe-area-inset-left))',
  border: 0,
  borderRadius: 0,
  background: '#060812b3',
  color: 'var(--_k-text)',
  font: 'inherit',
};

const PANEL: CSSProperties = {
  display: 'flex',
  flexDirection: 'column',
  boxSizing: 'border-box',
  maxWidth: '100%',
  maxHeight: '100%',
  border: '1px solid var(--_k-border)',
  borderRadius: 'var(--_k-radius)',
  background: 'var(--_k-panel)',
  boxShadow: '0 24px 64px #0007',
};

const HEAD: CSSProperties = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 12,
  padding: '10px 10px 10px 16px',
  borderBottom: '1px solid var(--_k-border)',
};

const BODY: CSSProperties = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 14,
  padding: 16,
  overflowY: 'auto',
  overscrollBehavior: 'contain',
};

interface DialogProps {
  title: string;
  /** The player wants it closed: stop rendering it. */
  onClose: () => void;
  /** The most that it takes, in pixels. */
  width?: number;
  children: ReactNode;
}

/** A modal window that is open for as long as it is rendered. The player's game pauses, and hears no keys. */
export function Dialog({ title, onClose, width = 440, children }: DialogProps): ReactElement {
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

  // Each event stops here, or it would also close a host's dialog that holds the game.
  return (
    <dialog
      ref={element}
      style={SCREEN}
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
      <div style={{ ...PANEL, width }}>
        <div style={HEAD}>
          <div id={titleId} role="heading" aria-level={2} style={{ fontSize: 20, fontWeight: 700 }}>
            {title}
          </div>
          <button
            type="button"
            className="kostky-button"
            style={{ flex: 'none', padding: 0 }}
            aria-label={t('dialog.close')}
            onClick={onClose}
          >
            <Icon path="M6 6l12 12M18 6L6 18" />
          </button>
        </div>
        <div style={BODY}>{children}</div>
      </div>
    </dialog>
  );
}
