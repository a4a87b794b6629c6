import type { ReactElement, ReactNode } from 'react';
import { useSite } from './Site.tsx';

/** The brand and the page's name, with the page's own controls beside them. */
export function Heading({ title, children }: { title: string; children?: ReactNode }): ReactElement {
  const { words } = useSite();
  return (
    <div className="heading">
      <div>
        <p className="brand">{words.brand}</p>
        <h1>{title}</h1>
      </div>
      {children}
    </div>
  );
}
