export { suggestMoves } from './suggest.ts';
