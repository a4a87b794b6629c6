import type { ReactElement } from 'react';

export function Icon({ path }: { path: string }): ReactElement {
  return (
    <svg className="kostky-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
