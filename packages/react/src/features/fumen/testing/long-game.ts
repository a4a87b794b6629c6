import { encoder } from 'tetris-fumen';

/** A quiz of O pieces with a page for each, which clears two rows after every five. */
export const longGame = (pieces: number): string =>
  encoder.encode(
    Array.from({ length: pieces }, (_, index) => ({
      ...(index === 0 && { comment: `#Q=[](O)${'O'.repeat(pieces - 1)}` }),
      operation: { type: 'O', rotation: 'spawn', x: 2 * (index % 5), y: 0 },
    })),
  );
