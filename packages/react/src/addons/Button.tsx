import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Icon } from './Icon.tsx';

export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A stroked path in a 24 × 24 box. */
  icon?: string | undefined;
}

/** The label has an element of its own, since a browser's page translation replaces bare text nodes. */
export function Button({ icon, className = '', children, ...props }: ButtonProps): ReactElement {
  return (
    <button type="button" className={`kostky-button ${className}`.trim()} {...props}>
      {icon && <Icon path={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}

/** A button that shows only its icon. */
export function IconButton({ label, ...props }: ButtonProps & { label: string }): ReactElement {
  return <Button aria-label={label} title={label} {...props} />;
}
