// Paints many games on one canvas, and lays their tiles over it.
import { activeCells, activePiece, cellAt, createGame, type Cell, type GameState } from '@kostky/rules';
import { boardVersion, HEIGHT, stackHeight, WIDTH } from '@kostky/rules/internal';
import { cleanUpAll, createPlay, createRuntime, ONLINE_MATCH, type Cleanup } from '@kostky/runtime';
import { windowOf } from '../../../../core/dom/listen.ts';
import type { Painter, Surface } from '../../../../core/render/surface.ts';
import type { RoomClient } from '../../client/room-client.ts';
import { layOutWall } from './layout.ts';

const DANGER_HEIGHT = 16;

/** Gives a function that brings one board up to date. A piece that has only moved costs eight cells. */
function createBoardPainter(
  { context, colors, paintCell }: Surface,
  left: number,
  top: number,
  size: number,
): (game: GameState) => void {
  const boxOf = ({ x, y }: Cell): Parameters<typeof paintCell>[2] => ({
    x: left + x * size,
    y: top + y * size,
    width: size,
    height: size,
  });
  let board: unknown;
  let pose = '';
  let cells: Cell[] = [];

  function paintStack(game: GameState): void {
    context.fillRect(left, top, WIDTH * size, HEIGHT * size);
    for (let y = Math.max(0, HEIGHT - stackHeight(game)); y < HEIGHT; y++) {
      for (let x = 0; x < WIDTH; x++) {
        const type = cellAt(game, x, y);
        if (type) paintCell(context, type, boxOf({ x, y }));
      }
    }
  }

  return (game) => {
    const piece = activePiece(game);
    const newPose = piece ? `${piece.type} ${piece.rotation} ${piece.x} ${piece.y}` : '';
    if (board === boardVersion(game) && pose === newPose) return;
    context.fillStyle = colors.board;
    if (board !== boardVersion(game)) paintStack(game);
    else for (const { x, y } of cells) context.fillRect(left + x * size, top + y * size, size, size);
    board = boardVersion(game);
    pose = newPose;
    cells = activeCells(game).filter(({ y }) => y >= 0);
    for (const cell of cells) paintCell(context, piece!.type, boxOf(cell));
  };
}

/** `getTiles` gives the element that holds one child for each seat. */
export function wallPainter(
  games: RoomClient['games'],
  seats: readonly number[],
  together: number,
  getTiles: () => HTMLElement,
): Painter {
  return (surface) => {
    const { width, height, ratio, element } = surface;
    // CSS hides a wall that has no room.
    if (!width || !height) return () => {};
    const view = windowOf(element);
    const tiles = getTiles();
    const { cell, label, at } = layOutWall(seats.length, together, surface);
    tiles.style.setProperty('--_k-cell', `${cell / ratio}px`);
    tiles.style.setProperty('--_k-label', `${label / ratio}px`);
    tiles.toggleAttribute('data-nameless', !label);

    const boards = seats.map((_, index) => {
      const { x, y } = at(index);
      const tile = tiles.children[index] as HTMLElement;
      Object.assign(tile.style, { left: `${x / ratio}px`, top: `${y / ratio}px` });
      return {
        tile,
        paint: createBoardPainter(surface, x, y, cell),
        shown: undefined as GameState | undefined,
      };
    });
    const empty = createGame();
    const runtime = createRuntime(
      seats.map(() => createPlay(empty, 'replay')),
      ONLINE_MATCH,
    );
    let frame = 0;

    function paintAll(): void {
      frame = 0;
      boards.forEach((board, index) => {
        const { game } = runtime.play(index);
        if (game === board.shown) return;
        board.paint((board.shown = game));
        board.tile.toggleAttribute('data-danger', stackHeight(game) >= DANGER_HEIGHT);
        board.tile.toggleAttribute('data-topped-out', game.outcome === 'topOut');
      });
    }

    let displays: Cleanup[] = [];
    runtime.update(() => (displays = seats.map((seat, index) => games.show(seat, runtime, index))));
    const stopTime = runtime.run();
    const unsubscribe = runtime.subscribe(() => (frame ||= view.requestAnimationFrame(paintAll)));
    frame = view.requestAnimationFrame(paintAll);
    return cleanUpAll(unsubscribe, stopTime, () => {
      runtime.update(cleanUpAll(...displays));
      view.cancelAnimationFrame(frame);
    });
  };
}
