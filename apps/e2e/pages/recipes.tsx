import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { ModalGame } from '../../../packages/react/src/recipes/ModalGame.tsx';
import { OwnLayout } from '../../../packages/react/src/recipes/OwnLayout.tsx';

// The guide's recipe that `?name=` names, on a white page with no styles of its own.
const RECIPES = { ModalGame, OwnLayout };
const Recipe = RECIPES[new URLSearchParams(location.search).get('name') as keyof typeof RECIPES];

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Recipe />
  </StrictMode>,
);
