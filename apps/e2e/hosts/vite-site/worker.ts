import { createGame, reduce } from 'kostky/engine';

postMessage(reduce(reduce(createGame(), { type: 'start' }), { type: 'hardDrop' }).score);
