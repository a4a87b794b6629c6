import type { ButtonHTMLAttributes, ReactElement } from 'react';

const ICONS = {
  left: 'M15 5l-7 7 7 7',
  right: 'M9 5l7 7-7 7',
  softDrop: 'M5 9l7 7 7-7',
  hardDrop: 'M12 4v11M7 10l5 5 5-5M5 20h14',
  rotateCw: 'M19 14a7 7 0 1 1-1-6M19 3v6h-6',
  rotateCcw: 'M5 14a7 7 0 1 0 1-6M5 3v6h6',
  hold: 'M5 8h14l-4-4M19 16H5l4 4',
  restart: 'M6 5v14M19 5l-9 7 9 7z',
  pause: 'M8 5v14M16 5v14',
  start: 'M8 5l11 7-11 7z',
};

export type IconName = keyof typeof ICONS;

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon?: IconName;
  /** A class that follows `kostky-button`. */
  kind?: string;
}

/** Always of the type `button`, so that it never submits a host's form. */
export function Button({ icon, kind = '', children, ...props }: ButtonProps): ReactElement {
  return (
    <button type="button" className={`kostky-button ${kind}`} {...props}>
      {icon && (
        <svg className="kostky-icon" viewBox="0 0 24 24" aria-hidden>
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}
