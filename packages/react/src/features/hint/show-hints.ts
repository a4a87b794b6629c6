import { isLive, thinkInSlices, type Runtime } from '@kostky/runtime';
import type { TetrisAddon, TetrisControls } from '../../core.ts';
import {
  activeCells,
  createBot,
  gameOptions,
  heldPiece,
  reduce,
  type Cell,
  type GameState,
  type Move,
} from '../../engine.ts';
import { gameWindow } from '../../shared/game/page.ts';
import { columnHeights, landingOf, ROWS } from '../../shared/game/stack.ts';
import { paintCaption, paintOutline } from './outline.ts';

interface Advice {
  cells: Cell[];
  /** The place is for the piece that hold brings out. */
  holds: boolean;
}

function adviceFrom(state: GameState, moves: Move[]): Advice {
  const placed = moves.slice(0, -1).reduce((game, type) => reduce(game, { type }), state);
  return { cells: landingOf(placed).cells, holds: moves[0] === 'hold' };
}

/** The hint is valid while this stays the same. Beside the stack, each move can put a place out of reach. */
function situationOf(state: GameState): string {
  const cells = activeCells(state);
  const top = ROWS - Math.max(...columnHeights(state));
  return JSON.stringify([state.pieces, heldPiece(state), cells.some(({ y }) => y >= top) && cells]);
}

/** Outlines a place for each piece of one game of the player's, and calls `onDone` when that game is gone. */
export function showHints(
  runtime: Runtime,
  addon: TetrisAddon,
  { getState }: TetrisControls,
  holdCaption: string,
  onDone: () => void,
): () => void {
  /** The options of the game that gets the hints: each game has an object of its own. */
  let game: unknown;
  let situation: string | undefined;
  let advice: Advice | undefined;
  const bot = createBot();
  let stopThinking: (() => void) | undefined;

  function advise(): void {
    advice = undefined;
    stopThinking?.();
    stopThinking = thinkInSlices(runtime, bot, getState, (moves) => {
      // A pause has cut it short; it goes on with the game.
      if (!moves.length) return void (situation = undefined);
      advice = adviceFrom(getState(), moves);
      addon.redraw();
    });
  }

  function update(): void {
    const state = getState();
    if (game && (game !== gameOptions(state) || state.status === 'over')) {
      advice = undefined;
      return onDone();
    }
    if (!isLive(state, addon.getSession())) return;
    game = gameOptions(state);
    const now = situationOf(state);
    const isNew = now !== situation;
    situation = now;
    if (isNew) advise();
    addon.markAssisted();
  }

  const unsubscribe = addon.subscribe(update);
  update();
  const removeLayer = addon.addLayer((context, _, colors) => {
    if (!advice) return;
    paintOutline(context, advice.cells, colors.text);
    if (advice.holds) {
      const font = gameWindow(addon).getComputedStyle(context.canvas).fontFamily;
      paintCaption(context, advice.cells, holdCaption, { font, color: colors.text, halo: colors.board });
    }
  });
  return () => {
    unsubscribe();
    stopThinking?.();
    removeLayer();
  };
}
