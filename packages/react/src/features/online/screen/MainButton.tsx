import { useEffect, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../../../core/components/Button.tsx';
import { useGameStore } from '../../../core/hooks/context.ts';
import { useLatest } from '../../../core/hooks/react-tools.ts';

interface MainButtonProps extends ButtonProps {
  onClick: () => void;
  /** With `false` it is an ordinary button. */
  isMain?: boolean;
}

/** A card's main button, which the Start key and a gamepad press too. */
export function MainButton({ isMain = true, ...props }: MainButtonProps): ReactElement {
  const { on } = useGameStore('<OnlineVersus>');
  const onClick = useLatest(props.onClick);
  useEffect(
    () => (isMain ? on('request', (request) => request === 'start' && onClick.current()) : undefined),
    [isMain, on, onClick],
  );
  return <Button className={isMain ? 'kostky-primary' : ''} {...props} />;
}
