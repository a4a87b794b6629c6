import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import App from '../../../packages/react/src/recipes/App.tsx';
import { BestScore } from '../../../packages/react/src/recipes/BestScore.tsx';
import GamePage from '../../../packages/react/src/recipes/GamePage.tsx';
import { LazyGame } from '../../../packages/react/src/recipes/LazyGame.tsx';
import { ModalGame } from '../../../packages/react/src/recipes/ModalGame.tsx';
import { OwnLayout } from '../../../packages/react/src/recipes/OwnLayout.tsx';
import { PaperGame } from '../../../packages/react/src/recipes/PaperGame.tsx';

// The guide's recipe that `?name=` names, on a white page with no styles of its own.
const RECIPES = { App, BestScore, GamePage, LazyGame, ModalGame, OwnLayout, PaperGame };
const Recipe = RECIPES[new URLSearchParams(location.search).get('name') as keyof typeof RECIPES];

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Recipe />
  </StrictMode>,
);
