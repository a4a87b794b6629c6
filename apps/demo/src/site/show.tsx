import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import 'kostky/styles.css';
import './fonts.css';
import './site.css';
import './frame.css';
import './phone.css';
import { hrefFrom, IS_STANDALONE, type Page } from './routes.ts';
import { Site } from './Site.tsx';

export function show(page: Page, content: ReactNode): void {
  createRoot(document.getElementById('root')!).render(
    <StrictMode>
      <Site page={page}>{content}</Site>
    </StrictMode>,
  );
  if (import.meta.env.PROD && !IS_STANDALONE && 'serviceWorker' in navigator) {
    // Where the browser refuses a worker, the site still plays online.
    navigator.serviceWorker.register(hrefFrom(page, 'sw.js')).catch(() => {});
  }
}
