import { ReplayViewer } from 'kostky';
import 'kostky/styles.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

// A viewer, with the props given as JSON in `?props=`.
const props = JSON.parse(new URLSearchParams(location.search).get('props')!);

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <ReplayViewer {...props} />
  </StrictMode>,
);
