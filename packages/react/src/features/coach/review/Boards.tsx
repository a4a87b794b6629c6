import { pieceCells, stackHeight } from '@kostky/rules/internal';
import type { CSSProperties, ReactElement } from 'react';
import { cellAt, type Cell, type Piece } from '../../../engine.ts';
import { COLUMNS, ROWS } from '../../../shared/game/stack.ts';
import { withCells } from '../../training/parts/cells.ts';
import { Picture } from '../../training/parts/Picture.tsx';
import { describePlace } from '../parts/explain.ts';
import type { Moment } from '../parts/moments.ts';
import { useCoachWords } from '../parts/use-words.ts';

const SHOWN_ROWS = 12;

/** The rows that matter, from the `y` of the first: the top of the stack, both places and the marked cells. */
function rowsToShow({ start, advice: { own, better, reason } }: Moment): { top: number; count: number } {
  const ys = [...pieceCells(own.piece), ...pieceCells(better.piece), ...(reason.cells ?? [])].map(
    ({ y }) => y,
  );
  const highest = Math.min(...ys, ROWS - stackHeight(start)) - 1;
  const count = Math.max(SHOWN_ROWS, Math.min(ROWS - 1, Math.max(...ys) + 1) - highest + 1);
  return { top: Math.min(highest, ROWS - count), count };
}

/** The place that was chosen beside the better one. */
export function Boards({ moment, isOwn }: { moment: Moment; isOwn: boolean }): ReactElement {
  const words = useCoachWords();
  const { own, better, reason } = moment.advice;
  const { top, count } = rowsToShow(moment);
  const stack = Array.from({ length: count }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, x) => (cellAt(moment.start, x, top + row) ? 'G' : '.')).join(''),
  );
  const shifted = (cells: readonly Cell[]): Cell[] => cells.map(({ x, y }) => ({ x, y: y - top }));

  function board(name: string, piece: Piece, colour: string, marks: readonly Cell[] = []): ReactElement {
    const cells = shifted(pieceCells(piece));
    return (
      <div className="kostky-list">
        <div className="kostky-label" aria-hidden>
          {name}
        </div>
        <Picture rows={withCells(stack, cells, piece.type)} label={describePlace(name, piece, words)}>
          <g className={`kostky-coach-marks ${colour}`}>
            {cells.map(({ x, y }) => (
              <rect key={`${x} ${y}`} x={x + 0.05} y={y + 0.05} width={0.9} height={0.9} rx={0.16} />
            ))}
            {shifted(marks).map(({ x, y }) => (
              <circle key={`${x} ${y}`} cx={x + 0.5} cy={y + 0.5} r={0.17} />
            ))}
          </g>
        </Picture>
      </div>
    );
  }

  return (
    <div className="kostky-coach-boards" style={{ '--_k-rows': count } as CSSProperties}>
      {board(
        words.t(isOwn ? 'review.ownMove' : 'review.playedMove'),
        own.piece,
        'kostky-is-blunder',
        reason.cells,
      )}
      {board(words.t('review.betterMove'), better.piece, 'kostky-is-better')}
    </div>
  );
}
