import { useEffect, useRef, type ReactElement } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { renderToString } from 'react-dom/server';

/** Does what a server framework does: renders `page` to HTML, then hydrates that HTML. */
export function Hydrated({
  page: Page,
  onMismatch,
}: {
  page: () => ReactElement;
  onMismatch: (error: unknown) => void;
}): ReactElement {
  const host = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const container = host.current!.appendChild(document.createElement('div'));
    container.innerHTML = renderToString(<Page />);
    const root = hydrateRoot(container, <Page />, { onRecoverableError: onMismatch });
    return () => {
      container.remove();
      // One root cannot unmount while another renders.
      queueMicrotask(() => root.unmount());
    };
  }, [Page, onMismatch]);
  return <div ref={host} />;
}
