import type { ReactElement, ReactNode } from 'react';

/**
 * Text in an element of its own, made anew when the text changes. A browser's page translation replaces text nodes,
 * after which React can neither update a bare one nor remove it.
 */
export function Text({ children }: { children: ReactNode }): ReactElement {
  return <span key={typeof children === 'string' ? children : ''}>{children}</span>;
}
