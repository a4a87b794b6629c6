import {
  classic,
  createGame,
  gameOptions,
  goalLeft,
  modern,
  rankedBy,
  simple,
  type Mode,
} from 'kostky/engine';

const BASES = { classic, simple, modern };

interface Args {
  base: keyof typeof BASES;
  previews: number;
  mode: Mode;
}

export function ownRules({
  base,
  previews,
  mode,
}: Args): object {
  const game = createGame({
    rules: { ...BASES[base], previews },
    mode,
  });

  return {
    goalLeft: goalLeft(game),
    rankedBy: rankedBy({ mode }),
    gameOptions: gameOptions(game),
  };
}
