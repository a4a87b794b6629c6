import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Icon } from './Icon.tsx';
import { classNames } from './part.ts';
import { Text } from './Text.tsx';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A stroked path in a 24 × 24 box. */
  icon?: string | undefined;
}

/** Always of the type `button`, so that it never submits a host's form. */
export function Button({ icon, className, children, ...props }: ButtonProps): ReactElement {
  return (
    <button type="button" className={classNames('kostky-button', className)} {...props}>
      {icon && <Icon path={icon} />}
      {children && <Text>{children}</Text>}
    </button>
  );
}

/** A button that shows only its icon. */
export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactElement {
  return <Button aria-label={label} title={label} {...props} />;
}
