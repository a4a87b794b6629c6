import type { ReactElement } from 'react';
import { useTetrisControls } from '../../core.ts';
import { Button, type ButtonProps } from '../../core/components/Button.tsx';

/** An add-on's own button. A pointer's press leaves focus in the game, so that Space still drops. */
export function AddonButton({ onClick, ...props }: ButtonProps): ReactElement {
  const controls = useTetrisControls();
  return (
    <Button
      className="kostky-addon"
      {...props}
      onClick={(event) => {
        if (event.detail) controls.focus();
        onClick?.(event);
      }}
    />
  );
}
