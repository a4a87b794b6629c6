import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { useTetrisControls } from '../core.ts';
import { Icon } from './Icon.tsx';

interface AddonButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A stroked path in a 24 × 24 box. */
  icon: string;
}

/** What an add-on shows at rest. A pointer's press leaves focus in the game, so that Space still drops. */
export function AddonButton({ icon, onClick, children, ...props }: AddonButtonProps): ReactElement {
  const controls = useTetrisControls();
  return (
    <button
      type="button"
      className="kostky-button kostky-addon"
      {...props}
      onClick={(event) => {
        if (event.detail) controls.focus();
        onClick?.(event);
      }}
    >
      <Icon path={icon} />
      {children}
    </button>
  );
}
