// @ts-check
// One bundle holds both engines, so that neither has an edge from the way it is loaded.
export { createGame, reduce } from 'kostky/engine';
export { init, update } from 'react-tetris/lib/models/Game.js';
