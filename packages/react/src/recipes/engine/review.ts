import {
  createReplay,
  reviewGame,
  type GameOptions,
} from 'kostky/engine';

interface Args extends GameOptions {
  pieces: number;
}

export function review({
  pieces,
  ...options
}: Args): object {
  // Every piece falls where it appears.
  const replay = createReplay(options, [
    { type: 'start' },
    ...Array.from(
      { length: pieces },
      () => ({ type: 'hardDrop' }) as const,
    ),
  ]);
  const result = reviewGame(replay);
  return result.ok ? result.value : result;
}
