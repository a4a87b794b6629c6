import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { classNames } from './part.ts';
import { Text } from './Text.tsx';

const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  rotateCw: 'M19 14a7 7 0 1 1-1-6M19 3v6h-6',
  rotateCcw: 'M5 14a7 7 0 1 0 1-6M5 3v6h6',
  rotate180: 'M5 19v-8a6.5 6.5 0 0 1 13 0v8M14 15l4 4 4-4',
  hold: 'M5 8h14l-4-4M19 16H5l4 4',
  restart: 'M4 12a8 8 0 0 1 14-5M18 3v5h-5M20 12a8 8 0 0 1-14 5M6 21v-5h5',
  takeBack: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  pause: 'M8 5v14M16 5v14',
  start: 'M8 5l11 7-11 7z',
};

export type IconName = keyof typeof ICONS;

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: IconName;
  /** A class that follows `kostky-button`. */
  kind?: string;
  children?: string | false;
}

/** Always of the type `button`, so that it never submits a host's form. */
export function Button({ icon, kind, children, ...props }: ButtonProps): ReactElement {
  return (
    <button type="button" className={classNames('kostky-button', kind)} {...props}>
      {icon && (
        <svg className="kostky-icon" viewBox="0 0 24 24" aria-hidden>
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children && <Text>{children}</Text>}
    </button>
  );
}
