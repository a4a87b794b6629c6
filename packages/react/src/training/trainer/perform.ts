import type { TetrisAddon } from '../../core.ts';
import type { Move } from '../../engine.ts';

/** A soft drop crosses many rows. What follows it is the point of a tuck or a spin, and gets time to be seen. */
function delayBefore(move: Move, previous: Move | undefined): number {
  if (!previous || previous === 'hardDrop') return 600;
  if (previous === 'softDrop') return move === previous ? 35 : 500;
  return move === 'hardDrop' ? 500 : 240;
}

/** Makes the bot's `moves` at a pace that a learner can follow. Returns the undo. */
export function perform(addon: TetrisAddon, moves: readonly Move[]): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function plan(index: number): void {
    const move = moves[index];
    if (!move) return;
    timer = setTimeout(
      () => {
        plan(index + 1);
        addon.drive('bot', { type: move });
      },
      delayBefore(move, moves[index - 1]),
    );
  }

  plan(0);
  return () => clearTimeout(timer);
}
