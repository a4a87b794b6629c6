import { activePiece, gameOptions, type Piece } from '@kostky/rules';
import { dropDistance, pieceCells } from '@kostky/rules/internal';
import type { Cleanup } from '@kostky/runtime';
import type { GameStore } from '../store/state.ts';
import type { Grid } from './grid.ts';
import { createSprite } from './sprite.ts';
import type { Surface } from './surface.ts';

/** The side of the largest piece's box, in cells. */
const BOX = 4;

function createPieceSprite(
  surface: Surface,
  grid: Grid,
  ghost: boolean,
): { show: (piece: Piece | null) => void; remove: Cleanup } {
  const sprite = createSprite(surface, grid, BOX, BOX);
  let painted = '';

  return {
    show(piece) {
      const corner = grid.box(piece?.x ?? 0, piece?.y ?? 0);
      const boxes = piece ? pieceCells(piece).map(({ x, y }) => grid.box(x, y)) : [];
      // Where cells are no whole number of pixels, the same shape needs other pixels in another place.
      const picture = boxes
        .map(({ x, y, width, height }) => [piece!.type, x - corner.x, y - corner.y, width, height])
        .join();
      sprite.moveTo(corner);
      if (picture === painted) return;
      painted = picture;
      sprite.repaint(corner, (context) =>
        boxes.forEach((box) => surface.paintCell(context, piece!.type, box, ghost)),
      );
    },
    remove: () => sprite.element.remove(),
  };
}

/** Keeps the piece in play and its ghost in place, straight from the action that moved them. */
export function paintPiece(surface: Surface, grid: Grid, store: GameStore): Cleanup {
  const ghostSprite = createPieceSprite(surface, grid, true);
  const pieceSprite = createPieceSprite(surface, grid, false);
  let shown = '';

  function update(): void {
    const { game } = store.getState();
    const piece = activePiece(game);
    const hasGhost = piece && surface.ghost && gameOptions(game).rules.ghost;
    const ghostY = hasGhost ? piece.y + dropDistance(game) : null;
    const place = piece ? `${piece.type} ${piece.rotation} ${piece.x} ${piece.y} ${ghostY}` : '';
    if (place === shown) return;
    shown = place;
    pieceSprite.show(piece);
    ghostSprite.show(ghostY === null ? null : { ...piece!, y: ghostY });
  }

  update();
  const unsubscribe = store.subscribe(update);
  return () => {
    unsubscribe();
    ghostSprite.remove();
    pieceSprite.remove();
  };
}
