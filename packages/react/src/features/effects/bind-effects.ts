import { pieceCells, stackHeight, WIDTH } from '@kostky/rules/internal';
import { cleanUpAll, type Cleanup } from '@kostky/runtime';
import type { Translator } from '../../core.ts';
import { windowOf } from '../../core/dom/listen.ts';
import type { GameStore } from '../../core/store/state.ts';
import { activePiece, cellAt, type GameEvent, type GameState } from '../../engine.ts';
import { bump, burst, celebrate, land, setCombo, shove, topOut, win } from './animations.ts';
import { createStage, type Stage } from './stage.ts';

/** No more than three flashes a second, whatever the player does. */
const FLASH_GAP_MS = 340;
/** A press and its move both tell of one touch of the wall. */
const BUMP_GAP_MS = 120;
/** A higher stack would reach the name of a feat. */
const MOST_ROWS_UNDER_BANNER = 13;

type EventOf<Type> = GameEvent & { type: Type };
type Words = Translator['t'];

const find = <Type extends GameEvent['type']>({ events }: GameState, type: Type): EventOf<Type> | undefined =>
  events.findLast((event): event is EventOf<Type> => event.type === type);

function bigFeatOf(
  { perfect, spin, rows }: EventOf<'clear'>,
  t: Words,
): [color: string, name: string] | undefined {
  if (perfect) return ['highlight', t('perfect')];
  if (spin === 'full') return ['t', t('spin')];
  return rows.length >= 4 ? ['i', t('lineCount', { count: rows.length })] : undefined;
}

/** Gives a function that says yes at most once in `ms`. */
function limitTo(ms: number): () => boolean {
  let last = -Infinity;
  return () => performance.now() - last >= ms && (last = performance.now()) >= 0;
}

/** Decides which effect each action of a game gets. */
export function bindEffects(
  store: GameStore,
  strength: number,
  words: { current: Words },
  rival?: GameStore,
): Cleanup {
  const mayFlash = limitTo(FLASH_GAP_MS);
  const mayBump = limitTo(BUMP_GAP_MS);
  let current: Stage | undefined;
  let reducedMotion: MediaQueryList | undefined;
  /** The game before the action that is being heard. It still has the rows that the action cleared. */
  let before = store.getState().game;

  /** A screen may swap its board, as the puzzles do, and a simulated DOM has no animations. */
  function getStage(): Stage | undefined {
    if (!current?.board.isConnected) {
      const board = store.getState().root?.querySelector<HTMLElement>('.kostky-board');
      current = board?.animate && createStage(board, strength);
      reducedMotion = current && windowOf(current.board).matchMedia?.('(prefers-reduced-motion: reduce)');
    }
    return reducedMotion?.matches ? undefined : current;
  }

  function onStage(play: (stage: Stage) => void): void {
    const stage = getStage();
    if (stage) play(stage);
  }

  function meetWall(move: string, game: GameState): void {
    const piece = (move === 'left' || move === 'right') && game.status === 'playing' && activePiece(game);
    const wall = move === 'left' ? 0 : WIDTH - 1;
    if (piece && pieceCells(piece).some(({ x }) => x === wall) && mayBump()) {
      onStage((stage) => bump(stage, wall ? 1 : -1));
    }
  }

  function showLock(stage: Stage, { piece, garbage }: EventOf<'lock'>, game: GameState): void {
    const clear = find(game, 'clear');
    const drop = find(game, 'hardDrop');
    setCombo(stage, clear?.combo ?? 0);
    if (clear && mayFlash()) {
      burst(stage, clear.rows, (x, y) => (cellAt(before, x, y) ?? piece.type).toLowerCase());
      const [color, name] = bigFeatOf(clear, words.current) ?? [];
      if (color) celebrate(stage, color, stackHeight(game) > MOST_ROWS_UNDER_BANNER ? undefined : name);
    } else if (garbage && mayFlash()) shove(stage, garbage);
    else if (drop) land(stage, drop.rows);
  }

  getStage();
  return cleanUpAll(
    store.on('press', (move) => meetWall(move, store.getState().game)),
    store.on('action', ({ type }, game) => {
      meetWall(type, game);
      const lock = find(game, 'lock');
      const end = find(game, 'gameOver');
      if (lock) onStage((stage) => showLock(stage, lock, game));
      if (end) onStage(end.outcome === 'goal' ? win : topOut);
      before = game;
    }),
    // A game that is replaced or sought in leaves no combo behind.
    store.slow.subscribe(({ log, game }, earlier) => {
      const isCut = log !== earlier.log || game.outcome || game.pieces < earlier.game.pieces;
      if (current && isCut) setCombo(current, 0);
    }),
    rival?.on('event', ({ type }) => type === 'gameOver' && !store.getState().game.outcome && onStage(win)) ??
      (() => {}),
    () => current?.layer.remove(),
  );
}
