// Only type-checked, in a site that has none of React's types.
import 'kostky/element';

const game = document.createElement('kostky-game');
game.goal = { lines: 10 };
game.addEventListener('kostky-gameover', ({ detail }) => console.log(detail.score, game.getState().lines));
// @ts-expect-error There is no such mode.
game.mode = 'chess';
