import { activeCells, activePiece, cellAt, ghostCells, type Cell, type GameState } from '@kostky/rules';
import { HEIGHT, WIDTH } from '@kostky/rules/internal';
import { forwardRef, memo, type ReactElement } from 'react';
import { colorClass, type Fill } from '../dom/palette.ts';
import { useGameView } from '../hooks/context.ts';
import { useTetrisState } from '../hooks/hooks.ts';
import { Layers, useBoardElement } from './board-parts.tsx';
import { classNames, withClass, type PartProps } from './part.ts';

/** Each row as one text, so that `memo` sees an unchanged one: cells such as `locked T` or `empty`, with commas. */
function describeRows(game: GameState, withGhost: boolean): string[] {
  const rows = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from({ length: WIDTH }, (_, x) => {
      const fill = cellAt(game, x, y);
      return fill ? `locked ${fill}` : 'empty';
    }),
  );
  const stamp = (cells: Cell[], state: string): void => {
    for (const { x, y } of cells) if (y >= 0) rows[y]![x] = `${state} ${activePiece(game)!.type}`;
  };
  if (withGhost) stamp(ghostCells(game), 'ghost');
  stamp(activeCells(game), 'active');
  return rows.map((cells) => cells.join());
}

const Row = memo(function Row({ cells, lettered }: { cells: string; lettered: boolean }): ReactElement[] {
  return cells.split(',').map((cell, x) => {
    const [state, fill] = cell.split(' ') as [string, Fill?];
    return (
      <div
        key={x}
        className={classNames('kostky-cell', fill && colorClass(fill))}
        data-state={state}
        data-piece={fill}
      >
        {lettered && state !== 'ghost' && fill}
      </div>
    );
  });
});

function Rows(): ReactElement {
  const { t, preferences } = useGameView();
  const rows = useTetrisState((game) => describeRows(game, preferences.ghost));

  return (
    <div className="kostky-cells" role="img" aria-label={t('board')} translate="no">
      {rows.map((cells, y) => (
        <Row key={y} cells={cells} lettered={preferences.patterns} />
      ))}
    </div>
  );
}

/**
 * The board as 200 elements, to style with CSS; it takes the place of `Board`. Each `.kostky-cell` has
 * `data-state` (`empty`, `locked`, `active` or `ghost`) and, unless empty, `data-piece`.
 */
export const CellGrid = forwardRef<HTMLDivElement, PartProps>(function CellGrid({ children, ...props }, ref) {
  const element = useBoardElement(useGameView('<CellGrid>').store, ref);

  return (
    <div {...withClass('kostky-board', props)} ref={element}>
      <Rows />
      <Layers rowsAbove={0} />
      {children}
    </div>
  );
});
