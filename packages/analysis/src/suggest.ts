import type { GameState, Move } from '@kostky/rules';
import { HEIGHT, optional, record, refuseFault, whole, type Game } from '@kostky/rules/internal';
import { chooseAttack } from './attack/search.ts';
import { SKILLS, type Skill } from './attack/strengths.ts';
import { movesAlong, movesTo, type Target } from './search.ts';
import { chooseSafest } from './survive/search.ts';

/** What `suggestMoves` and `createBot` take. */
export interface BotOptions {
  /** With `versus`: how well it attacks, from 1 to 10. @default 10 */
  strength?: number;
  /** It plays only to last, even with `versus`, as if a lock above this many rows, from 4 to 20, lost. For the benchmarks. @internal */
  ceiling?: number;
}

/** A bot for a game in which time runs. It chooses once for each piece, and keeps to that while it can. */
export interface Bot {
  /** The pace that goes with its strength. */
  readonly piecesPerSecond: number;
  /** How many positions it has tried in versus games, for the benchmarks. @internal */
  readonly nodes: number;
  /** Does a tiny step of choosing; call it until a task's time is used up. Gives `true` once it has a place within reach. */
  think(state: GameState): boolean;
  /** The moves from where the piece is now, ending in `'hardDrop'`. It first does any thinking that is left. */
  moves(state: GameState): Move[];
}

const checkOptions = record<BotOptions>({
  strength: optional(whole(1, SKILLS.length)),
  ceiling: optional(whole(4, HEIGHT)),
});

function* choose(game: Game, skill: Skill, ceiling?: number): Generator<number, Target> {
  const attacks = game.position.options.versus && ceiling === undefined;
  return attacks ? yield* chooseAttack(game, skill) : chooseSafest(game, ceiling ?? Infinity);
}

/**
 * Makes a bot that can think in small steps between a page's other work.
 * @throws If an option is bad.
 */
export function createBot(options: BotOptions = {}): Bot {
  const { strength = SKILLS.length, ceiling } = checkOptions(options, 'options', refuseFault);
  const skill = SKILLS[strength - 1]!;
  let choice: { game: Game; steps: Generator<number, Target>; nodes: number; target?: Target } | undefined;
  let route: { from: GameState; moves: Move[] } | undefined;
  let nodes = 0;

  /** A hold that the bot did not choose brings another piece, and so needs another choice. */
  function isAbout({ game, target }: NonNullable<typeof choice>, now: Game): boolean {
    const sameHold = now.position.holdUsed === game.position.holdUsed || target?.holds === true;
    return now.position.board === game.position.board && sameHold;
  }

  function think(state: GameState): boolean {
    if (state.status !== 'playing' || route?.from === state) return true;
    const game = state as Game;
    if (!choice || !isAbout(choice, game)) choice = { game, steps: choose(game, skill, ceiling), nodes: 0 };
    if (!choice.target) {
      const step = choice.steps.next();
      if (!step.done) {
        nodes += step.value - choice.nodes;
        choice.nodes = step.value;
        return false;
      }
      choice.target = step.value;
    }
    const moves = game === choice.game ? movesAlong(choice.target) : movesTo(game, choice.target);
    if (moves) route = { from: state, moves };
    // A fall or a move has put the place out of reach. What is chosen from here is within it.
    else choice = undefined;
    return !!moves;
  }

  function moves(state: GameState): Move[] {
    if (state.status !== 'playing') return [];
    while (!think(state));
    return [...route!.moves];
  }

  return {
    piecesPerSecond: skill.piecesPerSecond,
    get nodes() {
      return nodes;
    },
    think,
    moves,
  };
}

/**
 * The bot: moves that put the piece in play, or the one that hold brings out, in a good place, if no time
 * passes between them. They end in `'hardDrop'`. It uses only what the player can see. With `versus` it
 * attacks, and otherwise plays to last. Gives no moves unless the status is `'playing'`.
 * @throws If an option is bad.
 */
export function suggestMoves(state: GameState, options?: BotOptions): Move[];
/** The form that lets `states.map(suggestMoves)` compile. */
export function suggestMoves(state: GameState): Move[];
export function suggestMoves(state: GameState, options?: BotOptions | number): Move[] {
  // `states.map(suggestMoves)` passes an index.
  return createBot(typeof options === 'number' ? {} : options).moves(state);
}
