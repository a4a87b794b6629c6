import { msUntilNextStep, reduce } from '@kostky/rules';
import { isTimed, type Play } from './play.ts';
import type { Reducer } from './types.ts';

/** The reducer of games that do not affect each other. */
export function separateGames(plays: readonly Play[]): Reducer {
  const apply: Reducer['apply'] = (index, action, onChange) => {
    const before = plays[index]!.game;
    const game = reduce(before, action);
    if (game === before) return;
    // A game can end before a tick does.
    const isTick = action.type === 'tick';
    onChange(index, isTick ? { type: 'tick', ms: game.elapsedMs - before.elapsedMs } : action, game);
  };

  return {
    apply,
    tick: (ms, onChange) =>
      plays.forEach((play, index) => isTimed(play) && apply(index, { type: 'tick', ms }, onChange)),
    msUntilStep: () => Math.min(...plays.filter(isTimed).map(({ game }) => msUntilNextStep(game))),
  };
}
