import { show } from './subject.ts';

// Both games stop the keys from scrolling the page, so that much is not their cost.
addEventListener('keydown', (event) => event.preventDefault());

window.subject = {
  mount: () => show(<main />),
  start() {},
  status: () => 'playing',
  hasSquare: () => false,
  pieces: () => 0,
  picture: () => '',
};
