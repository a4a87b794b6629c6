import type { TetrisAddon } from '../../core.ts';
import { createGame, parseReplay, reduce, verifyReplay } from '../../engine.ts';

/** Makes an unfinished game the player's current one, paused. Says whether the replay held such a game. */
export function resumeReplay(addon: TetrisAddon, replay: string, assisted: boolean): boolean {
  const verified = verifyReplay(replay);
  const parsed = parseReplay(replay);
  if (!verified.ok || verified.value.outcome || !parsed.ok) return false;
  const { options, actions } = parsed.value;
  addon.load(actions.reduce(reduce, createGame(options)), actions, { assisted });
  return true;
}
